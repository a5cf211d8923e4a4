"""The priced lines of a cart or an order summary, and which of them add up to its total."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal

from precedent.auditor.page import sizes
from precedent.auditor.page.page import Line, Page
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import VERY_SURE
from precedent.auditor.wording.money import Money, amounts_in, without_amounts
from precedent.auditor.wording.text import words_of

Kind = Literal["total", "subtotal", "tax", "discount", "delivery", "fee", "thing"]
_MOST_ROWS = 14
"""Every sum of so many rows is tried, which doubles the work with each."""
_ROUNDING = Decimal("0.021")
"""Two lines may each have been rounded by a cent."""


@dataclass(frozen=True)
class Row:
    node: int
    label: str
    text: str
    amounts: tuple[Money, ...]
    """A unit price and a line total, where both are shown."""
    kind: Kind
    removable: bool
    """It has a picture, a quantity or a remove button, as goods do."""

    @property
    def amount(self) -> Money:
        return self.amounts[-1]

    @property
    def adds(self) -> Decimal:
        """What it does to the total. A discount is often written without its sign."""
        return -abs(self.amount.value) if self.kind == "discount" else self.amount.value


@dataclass(frozen=True)
class Bill:
    rows: tuple[Row, ...]

    @cached_property
    def totals(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "total"]

    @cached_property
    def total(self) -> Money | None:
        subtotals = (row.amount for row in self.rows if row.kind == "subtotal")
        return self.totals[-1].amount if self.totals else max(subtotals, default=None)

    @cached_property
    def parts(self) -> list[Row]:
        return [row for row in self.rows if row.kind not in ("total", "subtotal")]

    def counts(self, row: Row, item: Row | None, price: Money | None, options: Sequence[Money]) -> bool:
        """Whether a total is reached by adding this row to the chosen item, and to any other rows and options."""
        sums = [each for each in self.rows if each.kind in ("total", "subtotal")]
        others = [each for each in self.parts if each is not row and each is not item]
        # A suggested product must not pass for part of the total because it happens to cost what delivery does.
        twins = [each for each in others if each.amount == row.amount and each.kind != "thing"]
        values = [each.adds for each in others if each not in twins]
        values = [*values, *{each.value for each in options} - {*values, row.amount.value}][:_MOST_ROWS]
        goods = {each.value for each in (item.amounts if item else [price] if price else [])}
        for target in sums:
            starts = goods | {other.amount.value for other in sums if other is not target}
            rest = target.amount.value - row.amount.value * (1 + len(twins) * (target.kind == "total"))
            if any(_add_up_to(rest - start, values, _rounding(target.amount)) for start in starts):
                return True
        return False

    def grew_from(self, earlier: Decimal, additions: Sequence[Decimal]) -> bool:
        """Whether the total is an earlier figure with some of those amounts added, or none."""
        total = self.total
        return total is not None and _add_up_to(total.value - earlier, additions[:_MOST_ROWS], _rounding(total))


def _add_up_to(wanted: Decimal, values: Sequence[Decimal], rounding: Decimal) -> bool:
    """Whether some of the values do, or none."""
    sums = _sums(tuple(sorted(values)))
    nearest = bisect_right(sums, wanted - rounding)
    return nearest < len(sums) and sums[nearest] < wanted + rounding


@lru_cache(maxsize=64)
def _sums(values: tuple[Decimal, ...]) -> list[Decimal]:
    """Detectors run after each view, and would add up the same bill each time."""
    reachable = {Decimal(0)}
    for value in values:
        reachable |= {each + value for each in reachable}
    return sorted(reachable)


def _rounding(total: Money) -> Decimal:
    """A bill in rupees is often rounded to a whole one."""
    return Decimal(1) if total.currency == "INR" and total.value == total.value.to_integral() else _ROUNDING


def bill_on(page: Page, words: Lexicon) -> Bill:
    """A drawer's lines if one is open, else the page's."""
    drawers = [node for node in page.overlays if _is_drawer(page, node, words)]
    lines = page.lines_in(drawers[-1]) if drawers else [x for x in page.lines if not page.overlay_of(x.node)]
    rows: dict[tuple[int, str], Row] = {}
    for line in lines:
        priced = amounts_in(line.text) and len(line.text) <= sizes.BILL_LINE and not page.is_furniture(line.node)
        if priced and (row := _row(page, line, words)):
            rows.setdefault((row.node, row.label), row)
    return Bill(_with_total(list(rows.values())))


def _with_total(rows: list[Row]) -> tuple[Row, ...]:
    """A last line that is the sum of those above it is the total, whatever it is called."""
    if len(rows) > 2 and not rows[-1].removable and all(row.kind != "total" for row in rows):
        parts = [row for row in rows[:-1] if row.kind != "subtotal"]
        if len(parts) > 1 and sum(row.adds for row in parts) == rows[-1].amount.value and rows[-1].kind != "subtotal":
            return (*rows[:-1], replace(rows[-1], kind="total"))
    return tuple(rows)


def _is_drawer(page: Page, node: int, words: Lexicon) -> bool:
    text = page.text_in(node)
    tall = page.boxes[node].height > sizes.DRAWER_PX
    return tall and bool(amounts_in(text)) and words.says("total subtotal checkout", text)


def _row(page: Page, line: Line, words: Lexicon) -> Row | None:
    def is_label(other: Line) -> bool:
        text = without_amounts(other.text)
        acts = len(text) < sizes.FEW_WORDS and (
            words.says("remove", text) or (other.pressable and words.says("aside", text))
        )
        return len("".join(words_of(words.without("per_unit", text)))) > 2 and not acts

    node, label, amounts = line.node, without_amounts(line.text), amounts_in(line.text)
    if is_label(line):
        tail = line.text.rpartition(amounts[-1].shown)[2]
        charges = words.says("fee", label) and words.says("fee_kind", label)
        charges &= not words.says("conditional payment_method negation", label)
        if not charges and (len(words_of(tail)) > 3 or len(words_of(label)) > 9):
            return None
    else:
        holder = next((n for n in page.around(node, sizes.MAIN) if any(map(is_label, page.lines_in(n)))), None)
        if holder is None:
            return None
        held = page.lines_in(holder)
        labels = [other for other in held if is_label(other)]
        later = held[held.index(line) :]
        listed = any(is_label(a) and any(amounts_in(b.text) for b in later[i:]) for i, a in enumerate(later))
        earlier = held[: held.index(line)]
        listed |= any(amounts_in(a.text) and any(map(is_label, earlier[i + 1 :])) for i, a in enumerate(earlier))
        if column := _across(page, line, labels, held):
            label = without_amounts(column.text)
        elif listed and (before := [other for other in earlier if is_label(other)]):
            # Labels and amounts alternate in one box, as in a definition list or a grid.
            label = without_amounts(before[-1].text)
        else:
            named = next((other for other in labels if other.heading), labels[0])
            node, label = holder, without_amounts(named.text)
            amounts = tuple(amount for other in held for amount in amounts_in(other.text) if not is_label(other))
    own = _own_box(page, node)
    controls, fields = page.controls_in(own), page.fields_in(own)
    offered = any(words.says("add", without_amounts(c.name)) and len(c.name) > 2 for c in controls)
    offered |= len(controls) == 1 and controls[0].name.endswith("+")
    pressed = line.pressable and any(c.role == "button" for c in page.controls_in(line.node))
    if offered or pressed or any(field.is_choice and not page.selects_a_line(field) for field in fields):
        return None
    removes = any(words.says("remove", c.name or c.hint) or c.name in "+-−×✕" for c in controls)
    removable = page.has_image(own) or bool(fields) or removes
    text = line.text if node == line.node and is_label(line) else f"{label} {amounts[-1].shown}"
    return Row(node, label.strip(" :–-"), text, amounts, _kind(label, amounts[-1], removable, words), removable)


def _across(page: Page, amount: Line, labels: list[Line], held: list[Line]) -> Line | None:
    """The label level with an amount, where all the labels come first in one column, and the amounts in another."""
    priced = [line for line in held if amounts_in(line.text) and line not in labels]
    if len(priced) < 3 or held.index(labels[-1]) > held.index(priced[0]):
        return None
    tops = {round(page.boxes[line.node].y) for line in priced}
    level = [x for x in labels if abs(page.boxes[x.node].y - page.boxes[amount.node].y) < sizes.LEVEL_PX]
    return level[-1] if level and len(tops) == len(priced) else None


def _own_box(page: Page, node: int) -> int:
    """The widest box around a row that holds no other price."""
    if sum(line.node == node and bool(amounts_in(line.text)) for line in page.lines_in(node)) > 1:
        # The whole bill is one block, parted by line breaks.
        return node
    count = len(amounts_in(page.text_in(node)))
    alone = [each for each in page.around(node, sizes.ROW) if len(amounts_in(page.text_in(each))) == count]
    return alone[-1] if alone else node


def _kind(label: str, amount: Money, removable: bool, words: Lexicon) -> Kind:
    head = label.partition("(")[0] or label
    if words.says("subtotal", label):
        return "subtotal"
    if amount.value < 0 or (words.says("discount", head) and not removable and not words.says("fee", head)):
        return "discount"
    if removable:
        return "thing"
    if words.says("total", head) and not words.says("fee_kind", head):
        taxed = words.says("tax", head) and not words.says("included", head) and len(words_of(head)) < 3
        return "tax" if taxed else "total"
    if words.says("tax", head) and not words.says("fee_kind", words.without("tax_name", head)):
        return "tax"
    if words.says("delivery", head):
        rest = words.without("delivery", head)
        if not words.says("fee_kind insured", rest):
            return "delivery"
    if words.says("fee fee_kind", head):
        return "fee"
    # Only delivery is guessed. An invented charge is often named to sound like a tax.
    return "delivery" if words.chance("bill", head, "delivery") > VERY_SURE else "thing"
