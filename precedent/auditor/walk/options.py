"""Choices that are drawn as buttons: sizes, seats, slots and quantities."""

import re
from functools import partial

from precedent.auditor.browser.guard import Guard
from precedent.auditor.page import sizes
from precedent.auditor.page.cards import is_buy_control, is_stepper
from precedent.auditor.page.page import Control, Field, Page, grouped
from precedent.auditor.walk.shopper import Shopper
from precedent.auditor.wording.meanings import does, is_decline
from precedent.auditor.wording.money import amounts_in

_MOST_GROUPS = 6
_MOST_TAKEN = 6
_NEAR = 5
_GRID = 12


async def pick_options(shopper: Shopper, before: Control, *, insist: bool) -> bool:
    """Choose from each row of buttons that has nothing chosen. Without `insist`, only what reads as a size."""
    tried: set[int | str] = set()
    early: set[int | str] = set()
    picked, known = False, {control.node for control in shopper.page.controls}
    for _ in range(_MOST_GROUPS):
        page, words = shopper.page, shopper.words
        options = [c for c in shopper.own_controls() if _is_option(shopper, c, before, near=c.node in known)]
        groups = grouped(options, partial(_group_of, page))
        buttons = [[c for c in row if not c.unfolds] for row in groups]
        rows = [row for row in buttons if len(row) > 1 and not any(c.selected for c in row)]
        rows = [row for row in rows if insist or sum(words.says("size", c.name) for c in row) > 1]
        if insist:
            rows += [[c] for row in groups for c in row if _is_a_list(shopper, c, before)]
        rows = [row for row in rows if _named(row) not in tried and row[0].node not in tried]
        if not rows:
            break
        # The entries of a list that has just opened come first, wherever the page has put them.
        row = min(rows, key=lambda each: (each[0].node in known, page.distance(before.node, each[0].node)))
        known = {control.node for control in page.controls}
        tried |= {_named(row), row[0].node}
        # A seat that is taken may look like any other, and only not react.
        for option in [c for c in row if not c.disabled and not words.says("sold_out", c.name)][:_MOST_TAKEN]:
            least = Guard.WARY if shopper.stage in ("home", "product") else Guard.CAREFUL
            shopper.visitor.guard = max(shopper.visitor.guard, least)
            was = shopper.visitor.page
            await shopper.touch(option)
            await shopper.glance()
            picked = True
            if _has_reacted(was, shopper.visitor.page):
                shopper.seen.chosen.add(option.name)
                break
        if _is_taken(page, shopper.visitor.page):
            tried, early = tried - early, set()
        else:
            # A seat may be refused until a time is chosen, so its turn comes again after the next choice.
            early |= {_named(row), row[0].node}
    return picked or (insist and await _tick_a_seat(shopper))


def _is_taken(before: Page, after: Page) -> bool:
    """Whether any control, price or field shows the choice. A page that only complains has reacted too."""
    was, now = ({c.node: (c.name, c.paint, c.selected, c.disabled) for c in x.controls} for x in (before, after))
    unfolded = any(node not in was and after.overlay_of(node) in (None, after.modal) for node in now)
    same = was.items() <= now.items() and before.fields == after.fields
    return not same or unfolded or amounts_in(before.text) != amounts_in(after.text)


def _has_reacted(before: Page, after: Page) -> bool:
    """A page with a countdown changes all the time, so there it takes more than a change."""
    if not after.reading.ticking:
        return after.reading.changes != before.reading.changes
    was, now = ([(c.paint, c.selected, c.disabled) for c in page.controls] for page in (before, after))
    return was != now or after.shape != before.shape or amounts_in(after.text) != amounts_in(before.text)


async def _tick_a_seat(shopper: Shopper) -> bool:
    page = shopper.page
    alike = grouped((f for f in page.body(page.fields) if f.is_tick), lambda f: round(page.boxes[f.node].width))
    grids = [grid for grid in alike if len(grid) >= _GRID and all(re.search(r"\d", f.label) for f in grid)]
    free = [field for field in grids[0] if not field.disabled] if grids else []
    if not free or any(field.checked for field in free):
        return False
    await shopper.choose(free[0])
    await shopper.glance()
    return True


async def take_one(shopper: Shopper, before: Control) -> bool:
    """Raise the first quantity to one, where every quantity on the page is zero, as for tickets."""
    page = shopper.page
    counts = [f for f in page.body(page.fields) if _is_quantity(f) and not f.disabled]
    shown = [_beside(page, c) for c in shopper.controls() if _raises(shopper, c)]
    if any(f.value not in ("", "0") for f in counts) or any(number not in (None, "0") for number in shown):
        return False
    plus = [c for c in shopper.controls() if _raises(shopper, c) and not c.disabled and c.node != before.node]
    if plus := [c for c in plus if _beside(page, c) == "0" or any(page.distance(c.node, f.node) < 3 for f in counts)]:
        await shopper.touch(plus[0])
    elif priced := [f for f in counts if page.has_price_near(f.node, sizes.OPTION)]:
        await shopper.visitor.call(priced[0].node, "fill", [1] if priced[0].options else ["1"])
    else:
        return False
    await shopper.glance()
    return True


def _is_quantity(field: Field) -> bool:
    if field.options:
        from_zero = [option.label[:1] for option in field.options[:2]] == ["0", "1"]
        return from_zero or (bool(field.value) and field.options[0].label == "1")
    return field.kind == "number" or bool(field.value and field.is_typed)


def _raises(shopper: Shopper, control: Control) -> bool:
    return not control.href and (control.name.endswith(("+", "＋")) or shopper.words.says("increase", control.name))


def _beside(page: Page, control: Control) -> str | None:
    """The figure between a stepper's two buttons."""
    own = page.lines_in(control.node)
    before = page.lines[: page.lines.index(own[0])][-1:] if own else []
    near = [*before, *(line for node in page.around(control.node, sizes.STEPPER) for line in page.lines_in(node))]
    return next((text for line in near if (text := line.text.strip("+＋-−– ")).isdigit()), None)


def _named(row: list[Control]) -> str:
    return " ".join(control.name for control in row)


def _group_of(page: Page, control: Control) -> int:
    """The box around a control and its fellows. The rows of a seat map are one group."""
    holders = [node for node in page.ancestry(control.node) if len(page.controls_in(node)) > 1]
    width = page.boxes[control.node].width

    def is_a_grid(node: int) -> bool:
        boxes = [page.boxes[each.node] for each in page.controls_in(node)]
        return len(boxes) >= _GRID and all(abs(box.width - width) < 2 for box in boxes)

    return next((node for node in reversed(holders) if is_a_grid(node)), holders[0] if holders else 0)


def _is_a_list(shopper: Shopper, control: Control, before: Control) -> bool:
    boxes = shopper.page.boxes
    above = before.node not in boxes or boxes[control.node].y <= boxes[before.node].y + sizes.LEVEL_PX
    return not control.selected and ((control.unfolds and above) or shopper.words.says("option_menu", control.name))


def _is_option(shopper: Shopper, control: Control, before: Control, near: bool) -> bool:
    page, words = shopper.page, shopper.words
    if control.href or control.node == before.node or control.name == before.name:
        return False
    if words.says("option_menu", control.name):
        return True
    acts = "aside final checkout onward cart close cancel remove payment_method"
    if shopper.stage == "cancel" and (words.says("not_leaving", control.name) or does(control.name, "stay", words)):
        return False
    if len(control.name) > sizes.BUTTON or words.says(acts, control.name):
        return False
    steps = is_stepper(control, words) or control.name.endswith(tuple("×✕"))
    if steps or (near and page.distance(before.node, control.node) > _NEAR) or page.side_field(control):
        return False
    return not is_buy_control(page, control, words) and not is_decline(control.name, words)
