"""An item's own text, as the search box of a list looks for any part of a word in it."""

from msgspec.structs import astuple

from precedent.language.prose import plain_title
from precedent.language.terms import unaccented
from precedent.record.kinds import Item, fold

_BARE = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def spellings(text: str) -> list[str]:
    """ "Müller" is also written "Muller" and "Mueller". A NUL, which no column holds, becomes a rare kind of space."""
    low = fold(plain_title(text) or "").replace("\0", "\x1f")
    if low.isascii():
        return [low]
    return sorted({unaccented(one).translate(_BARE) for one in (low, low.translate(_SPELT_OUT))})


def own_text(item: Item) -> str:
    texts = [value for value in astuple(item)[2:] if type(value) is str]
    return "\n".join(spellings(" ".join((*texts, *getattr(item, "wants", ()), *item.extra.values()))))
