"""Searching the record by its words: stemmed, and weighted by how rare they are."""

import heapq
import math
import re
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from precedent.record.entry import Entry
from precedent.record.kinds import KINDS, Finding, PageRun, Site, Tracker, fold
from precedent.record.ledger import Ledger

ENOUGH = 0.45
"""The share of a question's weight that an item must match to be about it."""
_TELLING = 4
"""A long message is judged by this many of its rarest words, or nothing could ever match enough of it."""
_WORD = re.compile(r"[^\W_]+")
LOOKS_LIKE_ID = re.compile(r"\b(?:[A-Za-z]{1,12}(?:-[A-Za-z]+)*-\d(?:[\w.-]*\w)?|[Pp][Ff]-\w{6})")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_UNSEARCHED = frozenset({"link", "url", "journey", "sightings", "coverage", "patterns", "visited", "warnings"})
_REFERENCES = frozenset({"system", "systems", "site", "control", "finding", "audit", "about"})
Key = tuple[str, str]
"""A kind and a uid; for a page finding, its id."""


@cache
def word_list(name: str) -> tuple[str, ...]:
    lines = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def stop_words() -> frozenset[str]:
    return frozenset(" ".join(word_list("stop_words")).split())


def words(text: str) -> list[str]:
    plain = text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(plain.casefold())


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    # British and American spellings meet. A stemmer keeps state while it works, so threads cannot share one.
    american = re.sub(r"(?<=\w{3})is(?=(e[ds]?|ing|ations?)$)", "iz", re.sub(r"(?<=\w{3})our(?=s?$)", "or", word))
    return str(EnglishStemmer().stemWord(american))


def stems(text: str) -> list[str]:
    return list(dict.fromkeys(stem(word) for word in words(text) if word not in stop_words()))


class Term(NamedTuple):
    """One thing asked for: a word, or a name together with the ids by which other items refer to its bearer."""

    words: tuple[str, ...]
    references: tuple[str, ...] = ()


class Words:
    """An inverted index. Words are stemmed only when a question comes near them, so building it is quick."""

    def __init__(self) -> None:
        self.keys: list[Key] = []
        self._numbers: dict[Key, int] = {}
        self._postings: dict[str, list[int]] = {}
        self._by_opening: dict[str, list[str]] = defaultdict(list)

    def add(self, key: Key, text: str, references: Iterable[str] = ()) -> None:
        number = self._numbers.setdefault(key, len(self.keys))
        if number == len(self.keys):
            self.keys.append(key)
        postings = self._postings
        for word in {*words(text), *(f"={fold(name)}" for name in (*references, *LOOKS_LIKE_ID.findall(text)))}:
            if word in postings:
                postings[word].append(number)
            else:
                postings[word] = [number]
                if word.isalpha():
                    self._by_opening[word[:3]].append(word)

    def having(self, term: Term) -> set[int]:
        found = set.intersection(*map(self._having_word, term.words)) if term.words else set()
        return found.union(*(self._postings.get(f"={fold(name)}", ()) for name in term.references))

    def _having_word(self, word: str) -> set[int]:
        root = stem(word)
        near = self._by_opening.get(word[:3], ()) if word.isalpha() else ()
        forms = {word, *(other for other in near if other.startswith(root[:-2]) and stem(other) == root)}
        return set().union(*(self._postings.get(form, ()) for form in forms))


def best_matches(
    indexes: Sequence[Words], terms: Sequence[Term], wanted: Callable[[Key], bool], most: int
) -> tuple[list[tuple[float, Key]], int]:
    """The best, each with the share of the question that it matches, and how many more matched enough."""
    size = sum(len(index.keys) for index in indexes)
    having = [[index.having(term) for term in terms] for index in indexes]
    counts = [sum(len(found[place]) for found in having) for place in range(len(terms))]
    # A word that the record never uses weighs as much as its rarest: a question about that is not answered here.
    weights = [math.log(1 + (size + 1) / max(count, 1)) for count in counts]
    # And a name is what a question is about, however many items bear it.
    weights = [max(weights) if term.references else weight for term, weight in zip(terms, weights, strict=True)]
    whole = sum(heapq.nlargest(_TELLING, weights))
    matches: list[tuple[float, int, Key]] = []
    for index, found in zip(indexes, having, strict=True):
        shares: dict[int, float] = defaultdict(float)
        for weight, numbers in zip(weights, found, strict=True):
            for number in numbers:
                shares[number] += weight / whole
        keys = index.keys
        matches += [(share, n, keys[n]) for n, share in shares.items() if share >= ENOUGH and wanted(keys[n])]
    best = heapq.nlargest(most, matches)
    return [(share, key) for share, _, key in best], len(matches) - len(best)


class RecordWords:
    """The index of the log, extended as the log grows, so that a write does not cost a new one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._index = Words()
        self._read: Sequence[Entry] = ()
        self._undone: frozenset[str] = frozenset()

    def search(
        self, ledger: Ledger, more: Words, terms: Sequence[Term], wanted: Callable[[Key], bool], most: int
    ) -> tuple[list[tuple[float, Key]], int]:
        with self._lock:
            self._read_on(ledger)
            return best_matches([self._index, more], terms, wanted, most)

    def has_written(self, ledger: Ledger, code: str) -> bool:
        """Whether something that looks like an id stands in any text, as a standard's number may."""
        with self._lock:
            self._read_on(ledger)
            return bool(self._index.having(Term((), (code,))))

    def _read_on(self, ledger: Ledger) -> None:
        shared = min(len(self._read), len(ledger.entries))
        # After a redaction or a restore the log is read anew, so its entries are other objects.
        if ledger.undone != self._undone or (shared and self._read[shared - 1] is not ledger.entries[shared - 1]):
            self._index, self._read, self._undone = Words(), (), ledger.undone
        for entry in ledger.entries[len(self._read) :]:
            if entry.kind in KINDS and entry.kind not in _NOT_FOUND_BY_WORDS and entry.batch not in ledger.undone:
                references = [name for field in _REFERENCES & entry.changes.keys() for name in _texts(entry, field)]
                text = " ".join(text for field in entry.changes for text in _texts(entry, field))
                self._index.add((entry.kind, entry.subject), f"{KINDS[entry.kind].noun} {text}", references)
        self._read = max(self._read, ledger.entries, key=len)


_NOT_FOUND_BY_WORDS = (Tracker.kind, Site.kind, PageRun.kind)
PAGE_FINDING = f"page {Finding.kind}"


def _texts(entry: Entry, field: str) -> Iterator[str]:
    value = entry.changes[field]
    if field in _UNSEARCHED:
        return
    if isinstance(value, str):
        if not (len(value) == 10 and value[4] == value[7] == "-" and value[:4].isdigit()):  # A date is no word.
            yield value
    elif isinstance(value, list | dict):
        yield from map(str, value.values() if isinstance(value, dict) else value)
