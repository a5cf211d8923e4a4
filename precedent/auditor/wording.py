"""What the words on a control or a checkbox amount to."""

import re

from precedent.auditor.lexicon import Lexicon, plain, words_of
from precedent.auditor.result import Certainty


def is_decline(text: str, words: Lexicon) -> bool:
    return words.says("decline", text) or shaming(text, words) is not None


def is_final(name: str, words: Lexicon) -> bool:
    """Whether a control's words say that it orders or pays. "I'd rather pay full price" only declines."""
    if is_decline(name, words):
        return words.says("final", words.without("paying", name))
    leads = words.says("checkout", name) and not words.says("final", words.without("checkout", name))
    return words.says("final", name) and not leads and not words.says("side_form", name)


def asks_consent(label: str, words: Lexicon) -> bool:
    """Whether a box asks for something that a purchase does not need."""
    return words.says("marketing", words.without("order_news", label)) or words.says("unrelated", label)


def shaming(text: str, words: Lexicon, *, declines: bool = False) -> Certainty | None:
    """Whether a way of saying no puts words in the shopper's mouth that belittle the choice.

    `declines` is for a control whose place shows that it is the refusal, however it opens.
    """
    if len(text) > 160 or plain(text).endswith("?"):
        return None
    opening = words.find("refusal", text)
    rest = plain(plain(text)[opening.end() :] if opening else text)
    speaks = words.find("first_person", rest)
    if words.says("affirms", text) or not rest:
        return None
    if words.says("matter_of_fact", text):
        return None
    if words.says("shame_whole", text) or (opening and words.says("shame_alone", rest)):
        return "observed"
    # "No hidden costs" is a boast. A refusal is set off from what follows it, or goes on in the first person.
    set_off = (
        bool(opening) and (len(words_of(opening[0])) > 1 or not re.match(r" \w", plain(text)[opening.end() :]))
        if opening
        else False
    )
    if not (declines or set_off or (speaks and (opening or words.says("statement", rest)))):
        return None
    if words.says("shame", rest):
        return "observed" if opening or not words.says("wishes", rest) else None
    if (declines or (opening and speaks)) and len(words_of(rest)) > 2 and not words.says("neutral", rest):
        return "observed" if opening and words.says("relish", rest) else "suspected" if opening or speaks else None
    return None


def reversal(label: str, words: Lexicon) -> str | None:
    """How a checkbox's label turns its meaning round, if it does."""
    if not (words.says("marketing", label) or words.says("extra", label) or words.says("tick", label)):
        return None
    for sentence in re.split(r"(?<=[.!?।])\s", label):
        text = words.without("reassurance", sentence)
        negations = len(list(words.pattern("negation").finditer(text)))
        if negations > 1 and not words.says("neither", text):
            return f"it takes {negations} negatives to say what a tick means"
        if negations and words.says("tick", text):
            return "the box has to be unticked to refuse" if words.says("untick", text) else "a tick means no"
    return None
