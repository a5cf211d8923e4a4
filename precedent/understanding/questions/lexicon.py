"""The phrases of `words/lexicon.toml` in a stretch of text, through short forms and slips."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from precedent.language.phrases import table
from precedent.language.terms import is_general, is_ordinary, stem, tokens, words
from precedent.state.titles import Titles

_LONGEST_PHRASE, _LONGEST_WORD = 7, 30
_SIGNS = {">": "more than", "<": "less than", ">=": "at least", "<=": "at most", "%": "percent", "#": "number"}
_SIGNS |= {"&": "and", "+": "and", "/": "or", "w/o": "without", "w/": "with", "b/w": "between", "->": "to"}
_SIGN = re.compile(
    r"(?i)(?<![-=])[-=]+>|[<>]=?|%|#(?= )|(?<!\w)[&+]|\b[wb]/[ow]\b|\bw/|(?<=[a-z]{2})/(?=[a-z])|(?<= )/(?= )"
)
_WITHIN = re.compile(r"(?i)\bin(?= (?:\d+|a|one|two|three|four|six) (?:day|week|month|year))")


def listed_in(phrases: str) -> Iterator[str]:
    """Each phrase of a lexicon's entry, in which commas part them and `{a|b}` is a choice."""
    for entry in phrases.split(","):
        yield from map("".join, product(*(part.split("|") for part in re.split(r"[{}]", entry.strip()))))


def longest(said: Sequence[str], at: int, phrases: Container[tuple[str, ...]]) -> tuple[str, ...]:
    """The longest phrase that starts there, or else the one word."""
    keys = (tuple(said[at : at + size]) for size in range(_LONGEST_PHRASE, 0, -1))
    return next((key for key in keys if key in phrases), (said[at],))


def respelt(word: str, known: Sequence[str], phrases: Container[tuple[str, ...]]) -> str:
    """The known word for which it is a slip, or else itself."""
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8), limit=9)
    for other, _, _ in sorted(near, key=lambda one: (one[1], (one[0],) not in phrases, one[0][-1] != word[-1])):
        # In a short word only a swapped or a dropped letter counts: "oven" is not "open".
        is_a_slip = len(word) > 6 or sorted(other) == sorted(word) or (len(other) != len(word) and len(other) > 3)
        is_a_slip &= len(word) > 5 or _phrases().get((other,)) != ("-",)  # "Tide" must not vanish as "tied".
        if other[0] == word[0] and is_a_slip and (len(word) > 3 or sorted(other) == sorted(word)):
            return other
    return word


@cache
def _phrases() -> Mapping[tuple[str, ...], tuple[str, ...]]:
    entries = table("lexicon")["symbols"].items()
    return {tuple(one.split()): tuple(symbols.split()) for symbols, phrases in entries for one in listed_in(phrases)}


@cache
def _by_stem(initial: str) -> Mapping[str, tuple[str, ...]]:
    """Other forms of a word mean what all its listed forms do: "belonged" as "belongs". A stem keeps its initial."""
    forms = defaultdict[str, set[tuple[str, ...]]](set)
    for (word, *more), symbols in _phrases().items():
        if word[0] == initial and not more:
            forms[stem(word)].add(symbols)
    return {
        root: next(iter(some))
        for root, some in forms.items()
        if len(some) == 1 and len(root) > 3 and ("-",) not in some
    }


@cache
def _spelt_out() -> Mapping[str, str]:
    return {short: full for full, shorts in table("lexicon")["short"].items() for short in shorts.split()}


@cache
def _known() -> Sequence[str]:
    return sorted({word for entry in _phrases() for word in entry if len(word) > 2})


@cache
def _light() -> frozenset[str]:
    return frozenset(word if word.endswith("ly") else stem(word) for word in table("lexicon")["light"].split())


def is_light(word: str) -> bool:
    return (word if word.endswith("ly") else stem(word)) in _light()


def is_weak(phrase: str) -> bool:
    return phrase in table("lexicon")["weak"].split()


def is_everyday(word: str) -> bool:
    return is_ordinary(word) or is_general(word) or is_light(word)


def is_foreign(message: str, titles: Titles) -> bool:
    said = [word for word in re.findall(r"[^\W\d_]+", message.casefold()) if len(word) > 1]
    odd = [word for word in said if not (is_everyday(word) or (word,) in _phrases() or titles.has(stem(word)))]
    is_marked = any(word in table("lexicon")["foreign"].split() or not words(word)[0].isascii() for word in odd)
    return is_marked and len(odd) * 2 > len(said)


def phrases_in(text: str, titles: Titles, notes: list[str]) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each phrase as it was written, in plain letters, and as symbols; a word that is in none has none."""
    text = _SIGN.sub(
        lambda sign: f" {_SIGNS.get(sign[0].casefold(), '')} ", re.sub(r"(?<!\d)(\d+)\+", r"at least \1", text)
    )
    text, said, at = _WITHIN.sub("within", text.removeprefix("'s")), list[tuple[str, str]](), 0
    for token in tokens(text):
        spelt = _spelt_out().get(text[token.start : token.end].casefold()) or _spelt_out().get(token.low)
        if spelt:
            said += [(word, word) for word in spelt.split()]
        elif re.search(r"\d[-/.]\d", token.text) and not all(map(titles.has, words(token.text))):
            said.append((token.low, token.text))  # An id that the record lacks
        elif re.fullmatch(r"[A-Z]&[A-Z]", token.text):
            said.append((token.low.replace("&", ""), token.text))
        else:
            is_a_name = token.text.istitle() and token.start > 1
            parts = [
                part
                for word in words(token.text)
                for part in (word if is_a_name else _mended(word, titles, notes)).split()
            ]
            said += [(part, token.text if token.low == part else part) for part in parts]
    plain = [word for word, _ in said]
    while at < len(said):
        key = longest(plain, at, _phrases())
        symbols = _phrases().get(key) or (
            () if titles.has(stem(key[0])) or is_light(key[0]) else _by_stem(key[0][:1]).get(stem(key[0]), ())
        )
        yield " ".join(written for _, written in said[at : at + len(key)]), " ".join(key), symbols
        at += len(key)


def _mended(word: str, titles: Titles, notes: list[str]) -> str:
    """A slip for a word of the lexicon is put right, and said to be."""
    if (joined := re.fullmatch(r"([a-z]{2,})(\d+)", word)) and not titles.has(word):
        return " ".join(joined.groups())  # "SOC2" for "SOC 2"
    if (
        not 3 <= len(word) <= _LONGEST_WORD
        or not word.isalpha()
        or word in _known()
        or stem(word) in _by_stem(word[0])
        or is_everyday(word)
        or titles.has(stem(word))
    ):
        return word
    if halves := titles.split(word):
        return halves
    if (other := respelt(word, _known(), _phrases())) != word:
        notes.append(f'I read "{word}" as "{other}".')
    return other
