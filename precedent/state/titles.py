"""Finding an item by some of the words of its title."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import sqlalchemy as sa
from rapidfuzz import process
from rapidfuzz.distance import OSA

from precedent.language.phrases import table
from precedent.language.prose import MONTHS
from precedent.language.terms import name_words, stem, stems, synonyms
from precedent.record.derived.tables import items
from precedent.record.derived.terms import titled
from precedent.record.kinds import Audit, Evidence, Finding, Item, System
from precedent.state.lookup import all_systems
from precedent.state.mentions import WITH_IDS
from precedent.state.pages.history import PageFinding
from precedent.state.state import State

_CLOCK = re.compile(r"\d\s*:\s*\d\d|\d\s*[hm]\w{0,9}\s+\d+\s*[ms]|countdown|timer", re.IGNORECASE)
_MOST_PAIRED = 50
_MOST_GROUPS = 8
"""So many words narrow a search enough."""
_MOST_KEPT = 4096
_ENDED = ("closed", "dismissed")
_STORED = tuple(kind for kind in WITH_IDS if kind is not Audit)
_roots_in = lru_cache(_MOST_KEPT)(lambda text: frozenset(stems(text)))


class Match(NamedTuple):
    items: tuple[Item, ...] = ()
    """Those that fit every word."""
    is_exact: bool = True
    """False where it took a synonym or a corrected spelling."""


class Titles:
    """The full-text index says which items may have a word, and their titles on the day settle it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._unindexed = frozenset[str]().union(*map(self._roots, (*state.from_pages, *state.all(Audit))))
        self.has = lru_cache(_MOST_KEPT)(self._has)
        self.has_pair = lru_cache(_MOST_KEPT)(self._has_pair)
        """Whether some title has these two words side by side."""

    @cached_property
    def _systems(self) -> Mapping[str, tuple[System, set[str]]]:
        def roots(system: System) -> set[str]:
            return {stem(word) for name in (system.id, system.name or "") for word in name_words(name)}

        every = all_systems(self._state)
        return self._state.reused("words of systems", every, None, lambda: {one.id: (one, roots(one)) for one in every})

    @cached_property
    def _in_systems(self) -> set[str]:
        each = (roots for _, roots in self._systems.values())
        return self._state.reused("roots of systems", all_systems(self._state), None, lambda: set[str]().union(*each))

    def _roots(self, item: Item) -> frozenset[str]:
        return _roots_in(self._described(item))

    def _having(self, kinds: Collection[type[Item]], *groups: Collection[str], live: bool = False) -> Iterator[Item]:
        """At least the items whose title has some root of each group."""
        terms = [[*map(titled, roots)] for roots in groups[:_MOST_GROUPS]]
        stored = [kind for kind in _STORED if kind in kinds]
        if live and terms and all(terms):
            for kind in stored:
                some = self._unended(kind, terms)
                yield from self._state.having([kind], *terms) if some is None else some
        elif stored:
            yield from self._state.having(stored, *terms)
        yield from self._state.all(Audit) if Audit in kinds else ()

    def _unended(self, kind: type[Item], terms: Sequence[Sequence[str]]) -> Sequence[Item] | None:
        if not (stored := self._state.tables_of(kind)):
            return None
        has_them = (stored.has_any_of(*some) for some in terms)
        return self._state.where(kind, sa.and_(sa.func.coalesce(items.c.status, "").not_in(_ENDED), *has_them))

    @cached_property
    def _vocabulary(self) -> list[str]:
        """At least every root that `has` knows."""
        return sorted(self._state.ledger.titled() | self._in_systems | self._unindexed)

    def _described(self, item: Item) -> str:
        title = getattr(item, "title", None) or ""
        if isinstance(item, Finding) and (page := self._state.page_findings.get(item.id)):
            return f"{title} {page.sighting.quote} {page_words(page)}"
        if isinstance(item, Audit):
            return f"{title} {item.date.year} {MONTHS[item.date.month - 1]} {item.auditor or ''}"
        return f"{title} {item.format or ''}" if isinstance(item, Evidence) else title

    def _has(self, root: str) -> bool:
        if root in self._in_systems or root in self._unindexed:
            return True
        return self._state.any_having(_STORED, titled(root), lambda item: root in self._roots(item))

    def readings(self, root: str) -> set[str]:
        """The record's words that one word may stand for: itself, a synonym, or the word that it misspells."""
        found = {other for other in (root, *synonyms(root)) if self.has(other)}
        if not found and len(root) > 4 and root.isalpha():
            most = 1 + (len(root) > 8)
            every = process.extract(root, self._vocabulary, scorer=OSA.distance, score_cutoff=most, limit=None)
            near = islice((other for other, _, _ in every if self.has(other)), 3)
            # A changed letter in a short word usually makes another word: "batch" is not "patch".
            found = {other for other in near if other[0] == root[0] and (len(root) > 6 or _is_slip(root, other))}
        elif not found and len(root) == 4:
            swapped = (root[:at] + root[at + 1] + root[at] + root[at + 2 :] for at in range(3))
            found = set(filter(self.has, swapped))
        return found

    def _has_pair(self, first: str, second: str) -> bool:
        some = self._having(WITH_IDS, [first], [second]) if self.has(first) and self.has(second) else ()
        both = islice((item for item in some if {first, second} <= self._roots(item)), _MOST_PAIRED)
        return any(f" {first} {second} " in f" {' '.join(stems(self._described(item)))} " for item in both)

    def split(self, word: str) -> str | None:
        """A word that a title has as two, such as "signoff" for "sign-off"."""
        halves = ((word[:at], word[at:]) for at in range(2, len(word) - 2) if not self.has(stem(word)))
        return next((f"{one} {two}" for one, two in halves if self.has_pair(stem(one), stem(two))), None)

    def systems(self, roots: Sequence[str]) -> list[System]:
        """Those whose name has all of these words, or else the words that they are short for."""
        longer = [
            {
                word
                for word in self._in_systems
                if word == root or (len(root) > 2 and word.startswith(root) and len(word) > len(root) + 3)
            }
            for root in roots
        ]
        for wanted in ([{root} for root in roots], [self.readings(root) for root in roots], longer):
            if found := [one for one, own in self._systems.values() if wanted and all(own & some for some in wanted)]:
                return found
        return []

    def match(self, roots: Sequence[str], kinds: Collection[type[Item]], systems: Collection[str] = ()) -> Match:
        """A word may also be in the name of the item's system, so long as one is in its title."""
        for is_exact in (True, False):
            if found := tuple(self._fitting(roots, kinds, systems, is_exact=is_exact)):
                return Match(found, is_exact)
        return Match()

    def has_match(self, roots: Sequence[str], kinds: Collection[type[Item]]) -> bool:
        return any(any(self._fitting(roots, kinds, is_exact=is_exact)) for is_exact in (True, False))

    def unended(self, root: str, kinds: Collection[type[Item]]) -> list[Item]:
        """At least those of its `match` that are neither closed nor dismissed, which most of a large record is."""

        def found() -> list[Item]:
            exact = [*self._fitting([root], kinds, is_exact=True, live=True)]
            is_exact = exact or any(self._fitting([root], kinds, is_exact=True))
            return exact if is_exact else [*self._fitting([root], kinds, is_exact=False, live=True)]

        return self._state.kept(("unended", root, *kinds), found)

    def _fitting(
        self,
        roots: Sequence[str],
        kinds: Collection[type[Item]],
        systems: Collection[str] = (),
        *,
        is_exact: bool,
        live: bool = False,
    ) -> Iterator[Item]:
        roots = list(dict.fromkeys(roots))
        wanted = [{root} if is_exact else self.readings(root) for root in roots]
        needed = [some for some in wanted if some.isdisjoint(self._in_systems)]
        any_of = set[str]().union(*wanted)
        for item in self._having(kinds, *(needed or [any_of]), live=live):
            in_title = self._roots(item)
            if in_title.isdisjoint(any_of):
                continue
            system = self._state.system_of(item) or ""
            if systems and system not in systems and not (isinstance(item, Audit) and {*item.systems} & {*systems}):
                continue
            own = self._systems[system][1] if system in self._systems else set()
            if all(in_title & some or own & some for some in wanted):
                yield item


def _is_slip(typed: str, word: str) -> bool:
    return len(typed) != len(word) or sorted(typed) == sorted(word)


def page_words(page: PageFinding) -> str:
    names, sighting = table("vocabulary")["page_words"], page.sighting
    said = str(names.get(sighting.pattern, ""))
    if sighting.pattern == "fake_urgency":
        ticks = _CLOCK.search(sighting.quote) or (sighting.certainty == "observed" and _CLOCK.search(sighting.evidence))
        said += " " + names["countdown" if ticks else "no_countdown"]
    return said


def titles_of(state: State) -> Titles:
    return state.kept("titles", lambda: Titles(state))
