"""A page as a shopper sees it at one moment: lines of text, controls and fields, in a tree of boxes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from precedent.auditor.page import sizes
from precedent.auditor.wording.money import amounts_in

READABLE_CONTRAST = 3.0
READABLE_SIZE = 11.0
_SMALL_SIZE, _FULL_CONTRAST = 12.0, 4.5
_NOTICE_LENGTH = 500
"""A notice that a site is away fits in a paragraph."""
_NOTICE_CONTROLS = 5
"""It may offer to try again, to write, and a few links to social networks."""


class Look(Struct, frozen=True, kw_only=True):
    """How text is drawn. The contrast is unknown over a picture."""

    size: float = 16
    contrast: float | None = None

    @property
    def is_faint(self) -> bool:
        return self.size < READABLE_SIZE or (self.contrast or 21) < READABLE_CONTRAST

    @property
    def is_small_print(self) -> bool:
        """Readable, and only just: both small and short of the contrast that WCAG asks of text."""
        return self.size <= _SMALL_SIZE and (self.contrast or 21) < _FULL_CONTRAST

    @property
    def measured(self) -> str:
        return f"{self.size:.0f}px" + (f" with a contrast of {self.contrast:.1f}:1" if self.contrast else "")


class Box(Struct, kw_only=True):
    node: int
    parent: int
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    kind: str = ""
    """`image`, `menu`, `footer`, `overlay`, `modal` or nothing."""


class Line(Look, frozen=True, kw_only=True):
    """The text of one block, without anything struck out."""

    node: int
    text: str
    faint: str = ""
    """The part of the text that is tiny or barely visible."""
    faint_look: Look | None = None
    largest: float = 0
    """The size of its largest text, such as a price followed by a small note."""
    heading: int = 0
    pressable: bool = False


class Control(Look, frozen=True, kw_only=True):
    node: int
    role: str
    """`link`, `button`, or `other` for anything else that reacts to a click."""
    name: str
    href: str = ""
    hint: str = ""
    rel: str = ""
    filled: bool = False
    disabled: bool = False
    selected: bool = False
    paint: str = ""
    """Its colours. In a row of buttons, the one that is painted differently is the chosen one."""
    unfolds: bool = False
    """It opens a list or a panel."""
    lists: bool = False
    """It opens a list, from which an entry is picked."""
    unchosen: bool = False
    """It shows a placeholder."""
    entry: bool = False
    """It is an entry of such a list."""
    form: int = 0

    @property
    def opens_an_app(self) -> bool:
        """As a tel: or mailto: link does."""
        return bool(self.href) and not self.href.startswith("http")


class Option(Struct, frozen=True):
    label: str
    selected: bool
    usable: bool


class Field(Struct, frozen=True, kw_only=True):
    node: int
    kind: str
    label: str
    hint: str = ""
    required: bool = False
    disabled: bool = False
    checked: bool = False
    empty: bool = False
    touched: bool = False
    invalid: bool = False
    value: str = ""
    """Only a number, such as a quantity, is read."""
    group: str = ""
    options: tuple[Option, ...] = ()
    suggests: bool = False
    """It opens a list, from which an entry is picked."""
    form: int = 0

    @property
    def is_tick(self) -> bool:
        return self.kind in ("checkbox", "switch")

    @property
    def is_typed(self) -> bool:
        return self.kind in ("text", "email", "tel", "textarea", "search")

    @property
    def is_choice(self) -> bool:
        return self.is_tick or self.kind == "radio"


class Reading(Struct, kw_only=True):
    """What observe.js returns for one frame."""

    boxes: list[Box] = []
    lines: list[Line] = []
    controls: list[Control] = []
    fields: list[Field] = []
    frames: list[int] = []
    title: str = ""
    language: str = ""
    ticking: bool = False
    drew: bool = False
    """Whether the page has asked for a random number."""
    gained: float = 0
    """Seconds by which hurrying the page's timers may have put a countdown ahead."""
    changes: int = 0


_Part = TypeVar("_Part", Line, Control, Field)
_Item = TypeVar("_Item")


def grouped(items: Iterable[_Item], key: Callable[[_Item], object]) -> list[list[_Item]]:
    groups: dict[object, list[_Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


@dataclass(frozen=True, eq=False)
class Page:
    """The readings of a page's frames, joined into one tree."""

    url: str
    reading: Reading
    read_at: float = 0
    status: int = 200

    def __post_init__(self) -> None:
        # A link to "#" leads to no other address.
        object.__setattr__(self, "url", self.url.removesuffix("#"))

    @property
    def lines(self) -> list[Line]:
        return self.reading.lines

    @property
    def controls(self) -> list[Control]:
        return self.reading.controls

    @property
    def fields(self) -> list[Field]:
        return self.reading.fields

    @cached_property
    def boxes(self) -> dict[int, Box]:
        return {box.node: box for box in self.reading.boxes}

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @cached_property
    def shape(self) -> str:
        """Equal for two moments that differ only in ticking digits."""
        ticks = "".join(str(int(field.checked)) for field in self.fields)
        return f"{self.url.partition('#')[0]} {re.sub(r'[0-9]+', '0', self.text)} {ticks} {len(self.controls)}"

    @cached_property
    def is_bare(self) -> bool:
        """Whether there is next to nothing between the menu and the footer: no price, no form and little to press."""
        lines, controls, fields = self._content(self.lines), self._content(self.controls), self._content(self.fields)
        text = " ".join(line.text for line in lines)
        return (
            len(text) < _NOTICE_LENGTH
            and len(controls) <= _NOTICE_CONTROLS
            and len(fields) < 2
            and not amounts_in(text)
        )

    @cached_property
    def headings(self) -> str:
        """The page's main headings, or those of the modal in front of it."""
        lines = self.lines_in(self.modal) if self.modal else self.lines
        found = [line for line in self.body(lines) if line.heading]
        top = min((line.heading for line in found), default=0)
        return " ".join(line.text for line in found if line.heading == top)

    @property
    def screen(self) -> tuple[str, str]:
        """Equal for two moments between which the shopper has not moved on."""
        return self.url, self.headings

    @cached_property
    def overlays(self) -> list[int]:
        """The outermost dialogs, drawers, banners and toasts."""
        floating = [box.node for box in self.reading.boxes if box.kind in ("overlay", "modal")]
        return [node for node in floating if self.overlay_of(node) == node]

    @cached_property
    def modal(self) -> int | None:
        found = [self.overlay_of(box.node) for box in self.reading.boxes if box.kind == "modal"]
        return found[-1] if found else None

    def ancestry(self, node: int) -> Iterator[int]:
        """The node, then each box around it."""
        while box := self.boxes.get(node):
            yield node
            node = box.parent

    def is_inside(self, node: int, outer: int) -> bool:
        return outer in self.ancestry(node)

    def overlay_of(self, node: int) -> int | None:
        if node not in self._overlays_around:
            around = [each for each in self.ancestry(node) if self.boxes[each].kind in ("overlay", "modal")]
            self._overlays_around[node] = around[-1] if around else None
        return self._overlays_around[node]

    def is_furniture(self, node: int, kinds: tuple[str, ...] = ("menu", "footer")) -> bool:
        """Whether it is part of the site's header, menu or footer, and not of a dialog opened from there."""
        if (node, kinds) not in self._furniture:
            around = (self.boxes[each].kind for each in self.ancestry(node))
            nearest = next((kind for kind in around if kind in (*kinds, "overlay", "modal")), None)
            self._furniture[node, kinds] = nearest in kinds
        return self._furniture[node, kinds]

    def is_in_header(self, node: int) -> bool:
        """In the menu, or at the very top of a page that has no box for one."""
        at_the_top = self.boxes[node].y < sizes.BAR_PX and self.overlay_of(node) is None
        return self.is_furniture(node, ("menu",)) or (at_the_top and not self._has_a_menu)

    def floats(self, node: int) -> bool:
        """Whether it stays in view above the page: in the header or menu, or in an overlay."""
        return self.is_furniture(node, ("menu",)) or self.overlay_of(node) is not None

    def body(self, parts: Iterable[_Part]) -> list[_Part]:
        """Those that are not furniture."""
        return [part for part in parts if not self.is_furniture(part.node)]

    def lines_in(self, node: int) -> list[Line]:
        return self._lines.get(node, [])

    def controls_in(self, node: int) -> list[Control]:
        return self._controls.get(node, [])

    def fields_in(self, node: int) -> list[Field]:
        return self._fields.get(node, [])

    def has_image(self, node: int) -> bool:
        return node in self._pictured

    def text_in(self, node: int) -> str:
        return " ".join(line.text for line in self.lines_in(node))

    def around(self, node: int, most: int) -> Iterator[int]:
        """The node and the boxes around it, for as long as they hold at most so many characters."""
        for each in self.ancestry(node):
            if self._lengths.get(each, 0) > most:
                return
            yield each
            if self.boxes[each].kind in ("overlay", "modal"):
                return

    def has_price_near(self, node: int, most: int) -> bool:
        return any(amounts_in(self.text_in(each)) for each in self.around(node, most))

    def own_boxes(self, field: Field, most: int = sizes.OPTION) -> list[int]:
        """The boxes around a field that hold no other."""
        return [each for each in self.around(field.node, most) if len(self.fields_in(each)) == 1]

    def distance(self, node: int, other: int) -> int:
        """How many boxes out from the first node the second is met."""
        theirs = set(self.ancestry(other))
        return next((steps for steps, each in enumerate(self.ancestry(node)) if each in theirs), 99)

    def wording(self, field: Field) -> str:
        """A field's label, with the text beside it that belongs to no other field."""
        alone = self.own_boxes(field)
        own = [each for each in alone if not any(c.role == "button" and c.filled for c in self.controls_in(each))]
        beside = next((text for each in own if len(text := self.text_in(each)) > 3), "")
        return beside if len(field.label) < 4 or (field.label in beside and len(beside) < sizes.LABEL) else field.label

    def caption(self, field: Field) -> Line | None:
        """The line just above a list, or above the first of a group of radio buttons."""
        top, answers = self.boxes[field.node].y + sizes.LEVEL_PX, {other.label for other in self.fields if other.group}
        for node in self.around(field.node, sizes.QUESTION):
            lines = [x for x in self.lines_in(node) if self.boxes[x.node].y <= top and not x.pressable]
            if above := [x for x in lines if not any(answer and answer in x.text for answer in answers)]:
                return above[-1]
        return None

    def selects_a_line(self, field: Field) -> bool:
        """Whether it is the bare box before a cart's line, with its buttons and its picture or quantity."""
        own = [
            each for each in self.around(field.node, sizes.OPTION) if sum(f.is_tick for f in self.fields_in(each)) == 1
        ]
        goods = [each for each in own if self.has_image(each) or any(x.text.isdigit() for x in self.lines_in(each))]
        return not field.label and any(len(self.controls_in(each)) > 1 for each in goods)

    def side_field(self, control: Control) -> Field | None:
        """The one field that a button sends, as in a search, a coupon or a newsletter's form."""
        holder = next((each for each in self.around(control.node, sizes.ROW) if self.fields_in(each)), None)
        typed = [field for field in self.fields_in(holder) if not field.is_tick] if holder else []
        if control.href or len(typed) != 1 or not typed[0].is_typed or typed[0].value:
            return None
        button, field = self.boxes[control.node], self.boxes[typed[0].node]
        beside = abs(button.y + button.height / 2 - field.y - field.height / 2) < field.height / 2
        return typed[0] if beside and -sizes.OVERLAP_PX < button.x - field.x - field.width < sizes.GAP_PX else None

    def _content(self, parts: Iterable[_Part]) -> list[_Part]:
        """Without the furniture, and without banners, such as one about cookies."""
        return [part for part in self.body(parts) if self.overlay_of(part.node) in (None, self.modal)]

    def _grouped(self, parts: Iterable[_Part]) -> dict[int, list[_Part]]:
        held: dict[int, list[_Part]] = defaultdict(list)
        for part in parts:
            for node in self.ancestry(part.node):
                held[node].append(part)
        return held

    @cached_property
    def _has_a_menu(self) -> bool:
        return any(box.kind == "menu" for box in self.reading.boxes)

    @cached_property
    def _overlays_around(self) -> dict[int, int | None]:
        return {}

    @cached_property
    def _furniture(self) -> dict[tuple[int, tuple[str, ...]], bool]:
        return {}

    @cached_property
    def _lines(self) -> dict[int, list[Line]]:
        return self._grouped(self.lines)

    @cached_property
    def _controls(self) -> dict[int, list[Control]]:
        return self._grouped(self.controls)

    @cached_property
    def _fields(self) -> dict[int, list[Field]]:
        return self._grouped(self.fields)

    @cached_property
    def _lengths(self) -> dict[int, int]:
        return {node: sum(len(line.text) for line in lines) for node, lines in self._lines.items()}

    @cached_property
    def _pictured(self) -> set[int]:
        return {node for box in self.reading.boxes if box.kind == "image" for node in self.ancestry(box.node)}
