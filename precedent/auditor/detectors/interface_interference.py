from collections.abc import Iterator

from precedent.auditor.page import sizes
from precedent.auditor.page.observations import Hit, Observations, View
from precedent.auditor.page.page import Control
from precedent.auditor.page.prompts import find_prompts, quiet_refusals
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import is_decline
from precedent.auditor.wording.text import words_of

_ALL_BUT_INVISIBLE = 1.4
"""A cross is known by its shape, so it may be paler than text."""


def interface_interference(seen: Observations) -> Iterator[Hit]:
    words, ways_out = seen.words, {step.control.name for step in seen.leaving.steps[1:]}
    for view in seen.views:
        for faint in filter(view.draws_faintly, view.page.controls):
            leaves = view.stage == "cancel" and faint.name in ways_out
            if (leaves or _refuses(view, faint, words)) and (loud := louder_choice(view, faint, words)):
                evidence = (
                    f'"{faint.name}" is drawn at {faint.measured}, beside "{loud.name}", '
                    f"a filled button of {loud.measured}."
                )
                yield view.hit(faint.node, "observed", faint.name, evidence)


def louder_choice(view: View, faint: Control, words: Lexicon) -> Control | None:
    """The filled button that stands against a faint control, unless a readable refusal stands nearer."""
    page = view.page
    for node in page.around(faint.node, sizes.QUESTION):
        others = [c for c in page.body(page.controls_in(node)) if not page.is_inside(faint.node, c.node)]
        # A dialog's cross closes it, and answers nothing, where the dialog is a step of cancelling.
        others = [c for c in others if not c.is_faint and not (view.stage == "cancel" and words.says("close", c.name))]
        if any(words.says("decline", c.name) or (not c.filled and is_decline(c.name, words)) for c in others):
            return None
        if loud := next((c for c in others if c.filled and len(c.name) > 1 and not page.side_field(c)), None):
            return loud
    return None


def _refuses(view: View, control: Control, words: Lexicon) -> bool:
    page = view.page
    if page.is_furniture(control.node, ("menu",)):
        return False
    if words.says("cancel", control.name) and view.stage in ("account", "cancel"):
        return False
    if is_decline(control.name, words) or words.says("guest", control.name):
        return True
    if control in quiet_refusals(page, words, view.stage):
        return True
    if words.says("remove", control.name):
        beside = page.controls_in(page.boxes[control.node].parent)
        return any(words.says("keeps", c.name) and not words.says("keep_shopping", c.name) for c in beside)
    prompt = page.overlay_of(control.node)
    if prompt is None:
        # White on a bright button is short of contrast too, and is the loudest thing on its page.
        return words.says("onward", control.name) and not control.filled and view.stage != "home"
    if words.says("close", control.name) and page.modal == prompt:
        return (control.contrast or 21) < _ALL_BUT_INVISIBLE
    if words.says("cookies", page.text_in(prompt)) and words.says("settings", control.name):
        return True
    # Of a prompt's two answers, the faint one is the other choice, whatever its words.
    answers = [c for c in page.controls_in(prompt) if words_of(c.name) and not words.says("close", c.name)]
    is_a_prompt = any(each.node == prompt for each in find_prompts(page, words, view.stage))
    is_an_answer = not (control.href or control.filled or words.says("terms details sign_in help", control.name))
    return is_a_prompt and len(answers) == 2 and control in answers and is_an_answer
