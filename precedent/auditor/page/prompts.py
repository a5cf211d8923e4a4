"""Dialogs and banners that ask for something, as opposed to drawers and dialogs that are steps of the purchase."""

from dataclasses import dataclass
from functools import lru_cache

from precedent.auditor.page import sizes
from precedent.auditor.page.cards import is_buy_control
from precedent.auditor.page.page import Control, Page
from precedent.auditor.wording.classifier import LIKELY, SURE
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import does, is_decline, is_final
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import words_of
from precedent.record.sightings import Stage

_MAY_REFUSE = 0.4
"""The control's place already suggests a refusal, so its words need not make one likely."""


@dataclass(frozen=True)
class OpenPrompt:
    node: int
    element: str
    way_out: Control | None
    refuses: bool
    """Whether the way out says no. A cookie wall with no such button is passed by accepting."""
    blocks: bool


@lru_cache(maxsize=4)
def find_prompts(page: Page, words: Lexicon, stage: Stage) -> list[OpenPrompt]:
    found = []
    for node in page.overlays:
        controls, text = [c for c in page.controls_in(node) if not c.disabled], page.text_in(node)
        if not controls or not words.identity(text) or _is_step(page, node, words, stage):
            continue
        controls = [c for c in controls if len(page.controls_in(c.node)) == 1]
        quiet = quiet_answer(page, node, words)
        declines = [c for c in controls if c == quiet or (len(c.name) < sizes.SENTENCE and is_decline(c.name, words))]
        declines.sort(key=lambda c: (not words.says("decline", c.name), c != quiet))
        closes = [c for c in controls if words.says("close keep_shopping", c.name)]
        closes += [c for c in controls if c.name in ("", *"×✕✖✗╳⨯xX") and not c.href]
        ways = [c for c in declines + closes if not is_final(c.name, words)]
        passes = [c for c in controls if words.says("gate", c.name)]
        if words.says("cookies", text):
            passes += [c for meaning in ("save", "accept") for c in controls if words.says(meaning, c.name)]
        elif passes:
            ways = []
        if node == page.modal:
            # A bare "Cancel" takes back the press that opened a dialog. It refuses nothing, so a return is no nagging.
            passes += [c for c in controls if len(words_of(c.name)) == 1 and words.says("cancel", c.name)]
            # The way to say no may lie one press further in.
            passes += [c for c in controls if not c.href and not c.filled and words.says("settings", c.name)]
        way = next(iter(ways + passes), None)
        if way or node == page.modal:
            element = words.identity(page.lines_in(node)[0].text) or words.identity(text)
            asks = len(controls) > 1 or bool(declines)
            found.append(OpenPrompt(node, element, way, bool(ways) and asks, way is None))
    return found


def quiet_answer(page: Page, node: int, words: Lexicon) -> Control | None:
    """The refusal in a prompt that has two answers, one drawn as a button and one not, whatever its words."""
    answers = [c for c in page.controls_in(node) if words_of(c.name) and len(page.controls_in(c.node)) == 1]
    answers = [c for c in answers if not words.says("close", c.name) and (c.filled or not c.href)]
    quiet = [c for c in answers if not c.filled or c.is_faint]
    if len(answers) != 2 or len(quiet) != 1 or len(name := quiet[0].name) > sizes.SENTENCE:
        return None
    other = "settings accept details terms sign_in add cart checkout onward cancel gate aside help choose"
    if len(words_of(name)) < 5 and words.says(other, name):
        return None
    return None if is_final(name, words) or words.says("affirms", name) else quiet[0]


@lru_cache(maxsize=64)
def quiet_refusals(page: Page, words: Lexicon, stage: Stage) -> list[Control]:
    """Controls whose place shows that they refuse: in a prompt, or beside the loud button of an offer on the way."""
    found = [answer for p in find_prompts(page, words, stage) if (answer := quiet_answer(page, p.node, words))]
    for control in page.controls if stage != "home" else ():
        # Beside "Add to cart" or "Book", the quiet control is a product's name.
        named = stage == "product" and (control.href or any(line.heading for line in page.lines_in(control.node)))
        if named or (control.filled and not control.is_faint) or page.is_furniture(control.node):
            continue
        pair = next(
            (node for node in page.around(control.node, sizes.QUESTION) if len(page.controls_in(node)) > 1), None
        )
        if pair and len(page.controls_in(pair)) == 2 and any(c.filled for c in page.controls_in(pair) if c != control):
            refuses = words.chance("declines", control.name, "plain", "shaming") > _MAY_REFUSE
            aside = words.says("keep_shopping", control.name) or words.says("back", control.name[:8])
            if control.is_faint and not words.says("aside terms details help", control.name):
                refuses |= stage in ("checkout", "payment") or any(amounts_in(c.name) for c in page.controls_in(pair))
            found += [control] if refuses and not aside and not is_final(control.name, words) else []
    return found


def is_a_booking_form(page: Page, node: int, words: Lexicon) -> bool:
    """Whether a dialog is a whole checkout: it asks for details under a price, and has a button that books."""
    fields, text, names = page.fields_in(node), page.text_in(node), [c.name for c in page.controls_in(node)]
    if len(fields) < 2 or not any(field.is_typed and not field.value for field in fields) or not amounts_in(text):
        return False
    books = any(is_final(name, words) and not words.says("side_offer", name) for name in names)
    return books and not words.says("promotion discount", text) and not any(words.says("add", x) for x in names)


def _is_step(page: Page, node: int, words: Lexicon, stage: Stage) -> bool:
    controls, text = [c for c in page.controls_in(node) if len(c.name) < sizes.BUTTON], page.text_in(node)
    if stage == "cancel" and node == page.modal and not words.says("cookies", text):
        return True
    if stage == "account" and node == page.modal and all(words.says(x, page.headings) for x in ("own", "account")):
        return not words.says("sign_in", page.headings)
    if stage in ("account", "cancel") and (
        any(words.says("cancel", part) for part in [text, *(c.name for c in controls)])
        or any(does(c.name, kind, words) for c in controls for kind in ("cancel", "stay"))
        or words.chance("terms", text, "offline") > LIKELY
    ):
        return True
    if words.says("cookies", text) and not amounts_in(text) and len(page.fields_in(node)) < 1:
        return False
    quiet = quiet_answer(page, node, words)
    refusal = quiet if quiet and words.chance("declines", quiet.name, "plain", "shaming") > _MAY_REFUSE else None
    others = [c for c in controls if c != refusal and not is_decline(c.name, words)]
    sums_up = words.says("subtotal empty_cart", text) or (words.says("total", text) and amounts_in(text))
    if sums_up or any(words.says("checkout guest", c.name) for c in others):
        return True
    if others != controls:
        return False
    if amounts_in(text) and stage != "home" and any(field.is_choice for field in page.fields_in(node)):
        return True
    if is_a_booking_form(page, node, words):
        return True
    sells = amounts_in(text) and any(is_buy_control(page, c, words) for c in controls)
    if sells or any(words.says("cart", c.name) or does(c.name, "cart", words, SURE) for c in controls):
        return True
    if stage != "home" and any(words.says("onward", c.name) or does(c.name, "onward", words) for c in controls):
        return True
    return sum(c.role == "link" for c in controls) > 3
