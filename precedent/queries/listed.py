"""A list that knows each item's place, and reads only the items that are looked at."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import overload

from precedent.queries.ordering import Row
from precedent.record.derived.reading import chunks
from precedent.record.kinds import KINDS, Control, Finding, Item, Person, RiskAcceptance, System, Work
from precedent.state import State


def for_a_stretch(state: State, kind: type[Item]) -> State:
    """A state to read a few of a kind with. What all such states need is read once, by the one that stays."""
    for shared in (Person, System, RiskAcceptance) if issubclass(kind, Work | Control | System) else ():
        state.all(shared)
    own = state.afresh()
    own.all(RiskAcceptance)
    return own


class Listed(Sequence[Item]):
    def __init__(self, state: State, rows: Sequence[Row]) -> None:
        self.state, self._rows = state, rows
        self._read: dict[float, Item] = {}

    @property
    def rows(self) -> Sequence[Row]:
        """All of them, in order."""
        return self._rows

    def first(self, most: int) -> Sequence[Row]:
        return self.rows[:most]

    @property
    def counts(self) -> Mapping[str, int]:
        """By kind."""
        return Counter(row.kind for row in self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items(self.rows))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    @overload
    def __getitem__(self, at: int) -> Item: ...
    @overload
    def __getitem__(self, at: slice) -> list[Item]: ...
    def __getitem__(self, at: int | slice) -> Item | list[Item]:
        places = range(len(self))[at]
        if isinstance(places, int):
            return self[places : places + 1][0]
        first = self.first(max(places[0], places[-1]) + 1) if places else ()
        return self._items([first[place] for place in places])

    def ids(self) -> list[str]:
        """Each item's `known_as`, without reading any."""
        return [self._items([row])[0].known_as if row.id is None else row.id for row in self.rows]

    def part(self, start: int, stop: int) -> "Listed":
        """As a slice, but unread."""
        return Listed(self.state, self.first(stop)[start:])

    def of(self, kind: type[Item]) -> "Listed":
        return Listed(self.state, [row for row in self.rows if row.kind == kind.kind])

    def among(self, other: "Listed") -> "Listed":
        return self.without(self.without(other))

    def without(self, other: "Listed") -> "Listed":
        theirs = {row.identity for row in other.rows}
        return Listed(self.state, [row for row in self.rows if row.identity not in theirs])

    def stretches(self) -> Iterator[tuple[State, list[Item]]]:
        """The items a few at a time, each with a state that has read them and is then let go."""
        for rows in chunks(self.rows):
            own = self.state if all(row.item for row in rows) else for_a_stretch(self.state, KINDS[rows[0].kind])
            yield own, [*Listed(own, rows)]

    def _items(self, rows: Sequence[Row]) -> list[Item]:
        state, stored = self.state, self.state.ledger.stored
        for some in chunks(row for row in rows if not row.item and row.number not in self._read):
            assert stored
            numbers = {uid: number for number, uid in stored.numbered([int(row.number) for row in some]).items()}
            kinds = {KINDS[row.kind] for row in some}
            found = [item for kind in kinds for item in state.among(kind, numbers)]
            state.fetch(Finding, [getattr(item, "finding", item.ref) for item in found if isinstance(item, Work)])
            self._read |= {numbers[item.uid]: item for item in found}
        return [row.item or self._read[row.number] for row in rows]
