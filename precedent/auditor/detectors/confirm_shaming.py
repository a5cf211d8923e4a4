from collections.abc import Iterator

from precedent.auditor.money import amounts_in
from precedent.auditor.observations import Hit, Observations, View
from precedent.auditor.page import Field
from precedent.auditor.prompts import quiet_refusals
from precedent.auditor.wording import reversal, shaming


def confirm_shaming(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    for view in seen.views:
        page = view.page
        refusals = {control.node for control in quiet_refusals(page, words, view.stage)}
        for node, text in [*_controls(view, refusals), *_choices(view)]:
            if not page.has_image(node) and (certainty := shaming(text, words, declines=node in refusals)):
                evidence = "To decline, the shopper has to say this of themselves, where a plain no would do."
                yield Hit(view, node, certainty, words.identity(text), text, evidence)


def _controls(view: View, refusals: set[int]) -> Iterator[tuple[int, str]]:
    page, words = view.page, view.words
    # An article or a product may well be titled in the first person.
    titles = {card.title for card in view.cards if card.prices and card.link and card.link.href and len(view.cards) > 2}
    for control in page.controls:
        name, node = control.name, control.node
        if name in titles or page.is_furniture(node) or len(page.controls_in(node)) > 1:
            continue
        asked = node in refusals or page.overlay_of(node) or words.says("refusal", name)
        on_the_way = view.stage not in ("home", "product") or not control.href
        if asked or (on_the_way and (words.says("first_person", name) or _is_one_of_two(view, node))):
            yield node, name


def _is_one_of_two(view: View, node: int) -> bool:
    counts = (len(view.page.controls_in(each)) for each in view.page.around(node, 900))
    return next((count for count in counts if count > 1), 0) == 2


def _choices(view: View) -> Iterator[tuple[int, str]]:
    words = view.words
    for field in view.page.fields:
        labels = [option.label for option in field.options[:6]] or ([field.label] if field.is_choice else [])
        for label in labels:
            refuses = words.says("refusal", label)
            # A reason for leaving is the shopper's own, and a confusing box is another pattern.
            if field.is_tick:
                refuses &= not words.says("tick", label) and not reversal(label, words)
            if refuses or (
                not field.is_tick
                and view.stage != "cancel"
                and (words.says("first_person", label) or any(map(amounts_in, _beside(view, field))))
            ):
                yield field.node, label


def _beside(view: View, field: Field) -> list[str]:
    """The labels of a choice's alternatives."""
    fellows = [view.page.wording(other) for other in view.page.fields if other.group and other.group == field.group]
    return fellows or [option.label for option in field.options]
