"""What the words on a control or a checkbox amount to."""

import re

from precedent.auditor.classifier import LIKELY, SURE
from precedent.auditor.lexicon import Lexicon
from precedent.auditor.money import without_amounts
from precedent.auditor.result import Certainty
from precedent.auditor.text import plain, words_of


def is_decline(text: str, words: Lexicon) -> bool:
    if words.says("decline", text) or _shaming_by_list(text, words):
        return True
    return _may_be_an_answer(text, words) and words.chance("declines", text, "plain", "shaming") > SURE


def _may_be_an_answer(text: str, words: Lexicon) -> bool:
    asks = plain(text).endswith("?") and not words.says("shame_alone", text)
    return len(text) <= 160 and len(words_of(text)) > 1 and not asks and not words.says("affirms", text)


def does(name: str, kind: str, words: Lexicon, above: float = LIKELY) -> bool:
    """Whether the classifier takes a control to be of that kind: add, cart, onward, final, cancel and so on."""
    name = without_amounts(name)
    return len(name) <= 70 and bool(words_of(name)) and words.chance("controls", name, kind) > above


def is_final(name: str, words: Lexicon) -> bool:
    """Whether a control's words say that it orders or pays. "I'd rather pay full price" only declines."""
    if is_decline(name, words):
        return words.says("final", words.without("paying", name))
    leads = words.says("checkout", name) and not words.says("final", words.without("checkout", name))
    return words.says("final", name) and not leads and not words.says("side_form", name)


def asks_consent(label: str, words: Lexicon) -> bool:
    """Whether a box asks for something that a purchase does not need."""
    if words.says("marketing", words.without("order_news", label)) or words.says("unrelated", label):
        return True
    return words.chance("boxes", label, "marketing", "unrelated") > LIKELY


def shaming(text: str, words: Lexicon, *, declines: bool = False) -> Certainty | None:
    """Whether a way of saying no puts words in the shopper's mouth that belittle the choice.

    `declines` is for a control whose place shows that it is the refusal, however it opens.
    """
    rest = words.without("decline", words.without("refusal", text))
    if not _may_be_an_answer(text, words) or words.says("matter_of_fact", text):
        return None
    odds = words.classifier.odds("declines", text)
    if _shaming_by_list(text, words, declines) and odds["other"] < 0.9:
        return "observed" if odds["plain"] < 0.98 else "suspected"
    if len(words_of(rest)) < 2 or (len(words_of(rest)) < 4 and words.says("neutral", text)):
        return None
    declines |= rest != plain(text)
    chance = odds["shaming"] / (1 - min(odds["other"], 0.5)) if declines else odds["shaming"]
    # A practical reason reads much like a slight, so the classifier alone is not enough against a listed one.
    sure = 0.99 if words.says("neutral", plain(rest)) else SURE
    return (
        "observed"
        if chance > sure
        else "suspected"
        if chance > (0.9 if sure > SURE else 0.3 if declines else 0.6)
        else None
    )


def _shaming_by_list(text: str, words: Lexicon, declines: bool = False) -> bool:
    opening = words.find("refusal", text)
    after = plain(text)[opening.end() :] if opening else plain(text)
    if not _may_be_an_answer(text, words) or not (rest := plain(after)) or words.says("matter_of_fact", text):
        return False
    if words.says("shame_whole", text) or (opening and words.says("shame_alone", rest)):
        return True
    # "No hidden costs" is a boast. A refusal is set off from what follows it, or goes on in the first person.
    set_off = opening and (len(words_of(opening[0])) > 1 or not re.match(r" \w", after))
    speaks = words.says("first_person", rest) and (opening or words.says("statement", rest))
    return bool(
        (declines or set_off or speaks) and words.says("shame", rest) and (opening or not words.says("wishes", rest))
    )


def reversal(label: str, words: Lexicon) -> tuple[Certainty, str] | None:
    """How a checkbox's label turns its meaning round, if it does."""
    chance = words.chance("boxes", label, "trick")
    topical = any(words.says(meaning, label) for meaning in ("marketing", "extra", "tick"))
    most = 0
    for sentence in re.split(r"(?<=[.!?।])\s", label):
        text = words.without("reassurance", sentence)
        negations = len(list(words.pattern("negation").finditer(text)))
        most = max(most, negations)
        if chance < (0.05 if topical else 0.5):
            continue
        if negations > 1 and not words.says("neither", text):
            return "observed", f"it takes {negations} negatives to say what a tick means"
        if negations and words.says("tick", text):
            how = "the box has to be unticked to refuse" if words.says("untick", text) else "a tick means no"
            return "observed", how
    if chance > LIKELY and len(words_of(label)) > 6:
        return "observed" if most and chance > SURE else "suspected", "its wording leaves in doubt what a tick means"
    return None


def sends_offline(text: str, words: Lexicon) -> Certainty | None:
    """Whether a text says that a subscription is ended by a call, a letter, a visit or an agent.

    It is `observed` where it also says that there is no other way.
    """
    if len(words_of(text)) < 4 or words.says("cancels_order", text) or words.says("no_need", text):
        return None
    chance = words.chance("terms", text, "offline")
    sentences = [s for s in re.split(r"(?<=[.!?।])\s", text) if words.says("cancel", s) or words.says("offline", s)]
    insists = any(words.says("only", sentence) for sentence in sentences)
    together = any(words.says("cancel", s) and words.says("offline", s) for s in sentences)
    listed = words.says("cancel", text) and words.says("offline", text)
    listed &= insists or (together and not any(words.says("online", sentence) for sentence in sentences))
    if chance > (0.1 if listed else 0.4 if words.says("offline", text) else SURE):
        return "observed" if insists or chance > 0.95 else "suspected"
    return None
