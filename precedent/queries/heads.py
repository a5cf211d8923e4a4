"""How many rows a list has, and the first of them. Both are carried past a write, by what that write touched."""

from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from precedent.queries.ordering import PLACE
from precedent.record.derived import tables
from precedent.record.derived.reading import CHUNK
from precedent.record.derived.snapshot import Snapshot
from precedent.record.derived.tables import Sql
from precedent.record.kinds import Item
from precedent.state import State

Place = tuple[int, str, int, str, str | None]
"""A row's `PLACE`."""
_row, _index = tables.items.c, tables.entries.c
_TOUCHED = (
    sa.select(*PLACE)
    .join_from(tables.entries, tables.items, _row.subject == _index.seq)
    .where(_index.uid.in_(sa.bindparam("uids")))
)
FIRST_READ = 400
"""So many places are asked for at least, which serves the several slices of one answer, and many writes after it."""
_MOST_PLACES, _MOST_LISTS = 2000, 64


class Head(NamedTuple):
    rows: Sql
    seq: int
    """The entry at which it holds."""
    total: int
    places: Sequence[Place]


class Heads:
    """Of the rows that meet a condition, in the usual order."""

    def __init__(
        self, state: State, stored: Snapshot, kind: type[Item], rows: Sql, name: Hashable, joined: type[Item] | None
    ) -> None:
        """`name` tells the list from others of the same record, and `joined` is another kind that `rows` turns on."""
        self._stored, self._kind, self._rows, self._joined = stored, kind, rows, joined
        carried = {} if state.carried is None else state.carried
        slots = carried.setdefault("lists", lru_cache(_MOST_LISTS)(lambda *key: []))
        self._slot: list[Head] = slots(kind, state.as_of, name)

    @property
    def total(self) -> int:
        return self._head.total

    def first(self, most: int) -> Sequence[Place]:
        if len(known := self._head.places) < min(most, self.total):
            first = sa.select(*PLACE).where(self._rows).order_by(*PLACE[:3])
            places = self._stored.rows(first.limit(max(most, FIRST_READ, 2 * len(known))))
            self._head = self._kept(self._head._replace(places=[*map(tuple, places)]))
        return self._head.places[:most]

    @cached_property
    def _head(self) -> Head:
        earlier = next(iter(self._slot), None)
        return self._kept((earlier and self._caught_up(earlier)) or self._counted())

    def _counted(self) -> Head:
        ((total,),) = self._stored.rows(sa.select(sa.func.count()).select_from(tables.items).where(self._rows))
        return Head(self._rows, self._stored.seq, total, ())

    def _caught_up(self, earlier: Head) -> Head | None:
        stored = self._stored
        if not (0 <= stored.seq - earlier.seq <= CHUNK and earlier.rows.compare(self._rows)):
            return None
        changed = stored.changed_since(earlier.seq)
        uids = [*changed.get(self._kind, ())]
        if self._joined in changed or len(uids) > CHUNK:
            return None
        if not uids:
            return earlier._replace(seq=stored.seq)
        # As a column, the condition cannot lead the database to go through every row that meets it.
        touched = _TOUCHED.add_columns(self._rows.label("fits"))
        gone, come = (
            {tuple(place) for *place, fits in stored.rows(touched, uids=uids, through=seq) if fits}
            for seq in (earlier.seq, stored.seq)
        )
        places = sorted({*earlier.places} - gone | come)
        if len(earlier.places) < earlier.total:  # Of what follows the last place, only the new is known.
            places = [place for place in places if earlier.places and place[:3] <= earlier.places[-1][:3]]
        return Head(self._rows, stored.seq, earlier.total - len(gone) + len(come), places)

    def _kept(self, head: Head) -> Head:
        self._slot[:] = [head._replace(places=head.places[:_MOST_PLACES])]
        return head
