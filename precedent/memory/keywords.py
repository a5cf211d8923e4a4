"""Searching the record by its words: stemmed, and weighted by how rare they are."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from precedent.language.phrases import word_list
from precedent.language.terms import stem, words
from precedent.record.derived.snapshot import Snapshot
from precedent.record.derived.terms import LOOKS_LIKE_ID, in_text, referring, worded
from precedent.record.ledger import Ledger

ENOUGH = 0.45
"""The share of a question's weight that an item must match to be about it."""
_MOST_MATCHES = 200
_MOST_WORDS = 50
"""Of one name. Each is a subquery."""
_TELLING = 4
"""A long message is judged by this many of its rarest words, or nothing could ever match enough of it."""
Key = tuple[str, str]
"""A kind and a uid; for a page finding, its id."""
Matches = tuple[list[tuple[float, Key]], int]
"""The best, each with the share of the question that it matches, and how many more matched enough."""


class Term(NamedTuple):
    """One thing asked for: a word, or a name together with the ids by which other items refer to its bearer."""

    words: tuple[str, ...]
    references: tuple[str, ...] = ()


def plain_terms(text: str) -> list[Term]:
    """Of a text that names no item. A standard's number, such as ISO-27001, is one term."""
    said = [word for word in words(LOOKS_LIKE_ID.sub(" ", text)) if word not in word_list("unsearched")]
    return [*(Term((word,)) for word in dict.fromkeys(said)), *(Term((), (id,)) for id in LOOKS_LIKE_ID.findall(text))]


class Words:
    """A few texts that are in no table, such as those of page findings, under the same terms as the record's."""

    def __init__(self) -> None:
        self._places: dict[Key, int] = {}
        self._having: dict[str, list[Key]] = defaultdict(list)

    def read(self, key: Key, text: str, references: Iterable[str] = ()) -> None:
        self._places.setdefault(key, len(self._places))
        for term in in_text(text, *references):
            self._having[term].append(key)

    @property
    def searched(self) -> int:
        return len(self._places)

    def numbers_having(self, groups: Sequence[Collection[str]]) -> Mapping[str, set[int]]:
        each = ({key for term in terms for key in self._having.get(term, ())} for terms in groups)
        found = defaultdict(set)
        for key in set.intersection(*each):
            found[key[0]].add(self._places[key])
        return found

    def numbered(self, numbers: Sequence[int]) -> Mapping[int, str]:
        return {number: name for (_, name), number in self._places.items()}


def has_written(ledger: Ledger, code: str) -> bool:
    """Whether something that looks like an id stands in any text, as a standard's number may."""
    return bool(ledger.having([referring(code)], most=1))


def _matching(index: Words | Snapshot, term: Term) -> Mapping[str, set[int]]:
    by_words = index.numbers_having([[worded(stem(word))] for word in term.words[:_MOST_WORDS]]) if term.words else {}
    if not term.references:
        return by_words
    by_name = index.numbers_having([[*map(referring, term.references)]])
    return {kind: by_words.get(kind, set()) | by_name.get(kind, set()) for kind in {*by_words, *by_name}}


def best_matches(indexes: Sequence[Words | Snapshot], terms: Sequence[Term], kinds: Collection[str] = ()) -> Matches:
    size = sum(index.searched for index in indexes)
    having = [[_matching(index, term) for term in terms] for index in indexes]
    counts = [sum(len(some) for found in having for some in found[place].values()) for place in range(len(terms))]
    # A word that the record never uses weighs as much as its rarest: a question about that is not answered here.
    weights = [math.log(1 + (size + 1) / max(count, 1)) for count in counts]
    # And a name is what a question is about, however many items bear it.
    weights = [max(weights) if term.references else weight for term, weight in zip(terms, weights, strict=True)]
    whole = sum(heapq.nlargest(_TELLING, weights))
    matches: list[tuple[float, int, str, int]] = []
    for at, found in enumerate(having):
        for kind in {kind for by_kind in found for kind in by_kind if not kinds or kind in kinds}:
            shares: dict[int, float] = {}
            for weight, by_kind in zip(weights, found, strict=True):
                some, part = by_kind.get(kind, set()), weight / whole
                shares |= dict.fromkeys(some, part) | {
                    number: shares[number] + part for number in some if number in shares
                }
            matches += [(share, number, kind, at) for number, share in shares.items() if share >= ENOUGH]
    best = heapq.nlargest(_MOST_MATCHES, matches)
    names = [index.numbered([number for _, number, _, own in best if own == at]) for at, index in enumerate(indexes)]
    return [(share, (kind, names[at][number])) for share, number, kind, at in best], len(matches) - len(best)
