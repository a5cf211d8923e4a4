from collections.abc import Iterator

from precedent.auditor.page.observations import Hit, Observations
from precedent.auditor.page.page import Line, Page, grouped
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import reversal
from precedent.auditor.wording.text import words_of


def trick_question(seen: Observations) -> Iterator[Hit]:
    for view in seen.views:
        for field in view.page.fields:
            if field.is_tick and (verdict := reversal(label := view.page.wording(field), seen.words)):
                evidence = f"The box starts {'ticked' if field.checked else 'unticked'}, and {verdict[1]}."
                yield view.hit(field.node, verdict[0], label, evidence, name=field.label)
        for question in _closed_questions(view.page, seen.words):
            if seen.words.says("negation", question.text) and (verdict := reversal(question.text, seen.words)):
                evidence = f"It is answered with yes or no, and {verdict[1].replace('a tick', 'a yes')}."
                yield view.hit(question.node, verdict[0], question.text, evidence)


def _closed_questions(page: Page, words: Lexicon) -> Iterator[Line]:
    """What stands above two radio buttons, or a list, that offer a bare yes and no."""

    def is_yes_or_no(answers: list[str]) -> bool:
        bare = [answer for answer in answers if len(words_of(answer)) < 3]
        return any(words.says("yes", x) for x in bare) and any(words.says("decline", x) for x in bare)

    pairs = grouped((field for field in page.fields if field.kind == "radio"), lambda field: field.group)
    asked = [(pair[0], [field.label or page.wording(field) for field in pair]) for pair in pairs]
    asked += [(field, [option.label for option in field.options]) for field in page.fields if field.options]
    for field, answers in asked:
        if len(answers) <= 3 and is_yes_or_no(answers) and (question := page.caption(field)):
            yield question
