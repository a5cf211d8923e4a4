"""A list that the database counts and orders."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa

from precedent.queries.columns import Column
from precedent.queries.heads import FIRST_READ, Heads
from precedent.queries.listed import Listed
from precedent.queries.ordering import PLACE, Row, Sorting, id_in
from precedent.record.derived.snapshot import Snapshot
from precedent.record.derived.tables import Sql
from precedent.record.kinds import Item
from precedent.state import State

_MOST_RANKED = 1000
"""Cells, each of which is three parameters."""


class Part(NamedTuple):
    """The items of one kind: the rows that meet a condition, and others that were judged one by one."""

    kind: type[Item]
    rows: Sql
    heads: Heads
    others: Sequence[Row]
    key: Column | None
    values: Sequence[Column]


class Paged(Listed):
    def __init__(self, state: State, stored: Snapshot, parts: Sequence[Part], sorting: Sorting) -> None:
        super().__init__(state, ())
        self._stored, self._parts, self._sorting = stored, parts, sorting
        self._has_all = False

    @property
    def rows(self) -> Sequence[Row]:
        if not self._has_all:
            self._rows, self._has_all = self._merged(self._select), True
        return self._rows

    def first(self, most: int) -> Sequence[Row]:
        """In the usual order, they may be without their `values`."""
        if len(self._rows) < min(most, len(self)):
            wanted = min(max(most, 2 * len(self._rows), FIRST_READ if self._sorting.read else 0), len(self))
            self._rows = self._merged(lambda part: self._first(part, wanted))[:wanted]
        return self._rows[:most]

    @cached_property
    def counts(self) -> Mapping[str, int]:
        if self._has_all:
            return super().counts
        return {part.kind.kind: part.heads.total + len(part.others) for part in self._parts}

    def __len__(self) -> int:
        return sum(self.counts.values())

    def _merged(self, rows_of: Callable[[Part], Iterable[Row]]) -> list[Row]:
        return self._sorting.arranged(row for part in self._parts for row in (*rows_of(part), *part.others))

    def _first(self, part: Part, most: int) -> Iterable[Row]:
        """At least so many of its first rows."""
        key, ties = part.key, self._sorting.ties_in_sql()
        if key is None:
            return (Row(part.kind.kind, *place[:3], id_in(*place[3:])) for place in part.heads.first(most))
        if key.values is None:
            order = (key.sql.desc() if self._sorting.descending else key.sql.asc()).nulls_last()
            return self._select(part, lambda query: query.order_by(order, *ties).limit(most))
        ranks, reaches_the_end = self._ranks(part, key, most)
        if len(ranks) > _MOST_RANKED:
            return self._select(part)
        rank = [sa.case(ranks, value=key.sql, else_=len(ranks))] if ranks else []
        is_early = sa.true() if reaches_the_end else key.sql.in_(ranks)
        return self._select(part, lambda query: query.where(is_early).order_by(*rank, *ties).limit(most))

    def _ranks(self, part: Part, column: Column, most: int) -> tuple[dict[Any, int], bool]:
        """The cells of the first rows, each with its place, and whether rows with no key are needed as well."""
        cells = sa.select(column.sql.label("cell")).where(part.rows).subquery().c.cell
        sizes: dict[Any, dict[Any, int]] = defaultdict(dict)
        key_of = self._key_of(column)
        for cell, size in self._stored.rows(sa.select(cells, sa.func.count()).group_by(cells)):
            sizes[key_of(cell)][cell] = size
        ranks: dict[Any, int] = {}
        for rank, key in enumerate(sorted(sizes.keys() - {None}, reverse=self._sorting.descending)):
            ranks |= dict.fromkeys(sizes[key], rank)
            if (most := most - sum(sizes[key].values())) <= 0:
                break
        return ranks, most > 0

    def _key_of(self, column: Column | None) -> Callable[[Any], Any]:
        if column is None or column.values is None:
            return lambda cell: cell
        values = column.values
        return cache(lambda cell: None if cell is None else self._sorting.key_of(values[cell]))

    def _select(
        self,
        part: Part,
        shaped: Callable[[sa.Select[Any]], sa.Select[Any]] = lambda query: query,
    ) -> Iterator[Row]:
        key, kind, key_of = part.key.sql if part.key else sa.null(), part.kind.kind, self._key_of(part.key)
        more = (one.label(f"cell{at}") for at, one in enumerate((key, *(column.sql for column in part.values))))
        meanings = [column.values for column in part.values]
        for urgency, sorted_as, number, ref, written_as, cell, *cells in self._stored.rows(
            shaped(sa.select(*PLACE, *more).where(part.rows))
        ):
            said = tuple(map(_meant, meanings, cells)) if cells else ()
            yield Row(kind, urgency, sorted_as, number, id_in(ref, written_as), key_of(cell), said)


def _meant(values: Mapping[Any, Any] | None, cell: Any) -> Any:
    return cell if values is None or cell is None else values[cell]
