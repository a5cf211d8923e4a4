"""Text as words that can be compared."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import snowballstemmer

from precedent.language.phrases import table, word_list
from precedent.language.prose import shortened

_PLAIN = str.maketrans(
    {**dict.fromkeys("\u2010\u2011\u2012\u2212", "-"), **dict.fromkeys("‘’", "'"), **dict.fromkeys("“”„«»", '"')}
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
)
_TOKEN = re.compile(r"#?[^\W_]+(?:(?:[-./#:_&+@]|'(?!s\b))[^\W_]+|\(\w{1,3}\))*(?:'s\b)?")
_WORD = re.compile(r"[^\W_]+")
_RUN = re.compile(r"\d+|[^\W\d_]+")
_DIGITS = re.compile(r"(\d+)")
_SORTED_CHARACTERS = 200
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Token(NamedTuple):
    """A word or an id. `text` leaves out a possessive ending, which `end` includes."""

    text: str
    start: int
    end: int

    @property
    def low(self) -> str:
        return self.text.casefold()


def tidy(text: str) -> str:
    """With plain hyphens, quotes and spaces, and no bold marks."""
    if not text.isascii():
        text = re.sub(r"(?<=\w)–(?=\w)", "-", unicodedata.normalize("NFKC", text).translate(_PLAIN))
    return re.sub(r"[^\S\n]+", " ", text.replace("**", "").replace("\\-", "-").replace("\\_", "_")).strip()


def storable(text: str, nul: str = "") -> str:
    """Without a NUL or half a surrogate pair, which JSON and file names can spell and no database stores."""
    return (text if text.isascii() else text.encode(errors="replace").decode()).replace("\0", nul)


def tokens(text: str) -> list[Token]:
    return [Token(found[0].removesuffix("'s"), *found.span()) for found in _TOKEN.finditer(text)]


def unaccented(text: str) -> str:
    low = text.casefold()
    return low if low.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", low))


def words(text: str) -> list[str]:
    return _WORD.findall(unaccented(text))


def name_words(name: str) -> list[str]:
    """A name such as "PayGate" also answers to "pay gate"."""
    return list(dict.fromkeys((*words(name), *words(_HUMP.sub(" ", name)))))


def bare_name(name: str) -> str:
    """Without the accents and apostrophes that people leave out of a name."""
    return re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name))


def pieces(text: str) -> list[str]:
    """Its runs of letters and digits, as they are."""
    return _WORD.findall(text)


def loose(id: str) -> str:
    """The form in which "ab 7", "AB-007" and "ab7" are one id."""
    return " ".join(run.lstrip("0") or "0" for run in _RUN.findall(id.casefold()))


def naturally(text: str) -> str:
    """A key by which F-2 comes before F-10, whatever the case and the accents. A database sorts it alike."""
    plain = unaccented(shortened(text, _SORTED_CHARACTERS)).replace("\1", "\1\3").replace("\0", "\1\2")
    parts = _DIGITS.split(plain)
    parts[1::2] = (f"\1\1{len(number):04}{number}" for number in (str(int(digits)) for digits in parts[1::2]))
    return "".join(parts)


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    # British and American spellings meet. A stemmer keeps state while it works, so threads cannot share one.
    word = re.sub(r"(?<=\w{3})iz(?=e|ing|ation)", "is", re.sub(r"(?<=\w{3})our(?=s?$)", "or", word))
    return str(snowballstemmer.stemmer("english").stemWord(word))


def meaningful(text: str) -> list[str]:
    empty = word_list("function")
    return [word for word in words(text) if word not in empty]


def stems(text: str) -> list[str]:
    """Of the words that carry meaning, in order."""
    return [stem(word) for word in meaningful(text)]


@cache
def _synonyms() -> Mapping[str, frozenset[str]]:
    related: dict[str, frozenset[str]] = {}
    for line in table("vocabulary")["synonyms"]:
        group = frozenset(stem(word) for word in line.split())
        related |= {one: related.get(one, frozenset()) | group - {one} for one in group}
    return related


def synonyms(root: str) -> frozenset[str]:
    return _synonyms().get(root, frozenset())


@cache
def _stems_in(initial: str, *lists: str) -> frozenset[str]:
    """A stem begins as its word does, so a command need not wait for every word to be stemmed."""
    return frozenset(stem(word) for name in lists for word in word_list(name) if word[:1] == initial)


def is_general(word: str) -> bool:
    """Whether a word says too little for its absence from the record to matter."""
    return stem(word) in _stems_in(word[:1], "general")


def is_ordinary(word: str) -> bool:
    """Whether a word could be in any question, and so names no subject by itself."""
    return word in word_list("function") or stem(word) in _stems_in(word[:1], "asking", "everyday")
