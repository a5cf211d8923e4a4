from collections.abc import Iterator

from precedent.auditor.observations import Hit, Observations
from precedent.auditor.prompts import quiet_refusals
from precedent.auditor.wording import reversal, shaming


def confirm_shaming(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    for view in seen.views:
        page = view.page
        # An article or a product may well be titled in the first person.
        titles = {card.title for card in view.cards if card.prices and card.link and card.link.name == card.title}
        said = [
            (c.node, c.name)
            for c in page.controls
            if not (c.href and c.name in titles) and len(page.controls_in(c.node)) == 1
            if not c.href
            or words.says("refusal", c.name)
            or page.overlay_of(c.node)
            or view.stage not in ("home", "product")
        ]
        said += [
            (field.node, field.label)
            for field in page.fields
            if field.is_choice and (view.stage != "cancel" or words.says("refusal", field.label))
            if not (field.is_tick and (words.says("tick", field.label) or reversal(field.label, words)))
        ]
        said += [
            (field.node, option.label)
            for field in page.fields
            for option in field.options
            if len(field.options) < 6 and (view.stage != "cancel" or words.says("refusal", option.label))
        ]
        refusals = {control.node for control in quiet_refusals(page, words, view.stage)}
        for node, text in said:
            if (certainty := shaming(text, words, declines=node in refusals)) and not page.has_image(node):
                evidence = "To decline, the shopper has to say this of themselves, where a plain no would do."
                yield Hit(view, node, certainty, words.identity(text), text, evidence)
