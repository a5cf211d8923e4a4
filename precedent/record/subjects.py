"""The subjects of one kind in one ledger: looked up one by one, or read whole for whoever needs them all."""

import threading
from collections import defaultdict
from collections.abc import Collection, ItemsView, Iterator, Mapping, Sequence, ValuesView
from datetime import date
from functools import cached_property
from itertools import chain, compress

import sqlalchemy as sa

from precedent.record.derived import tables
from precedent.record.derived.reading import CHUNK, chunks, subjects_in
from precedent.record.derived.snapshot import Snapshot, holds
from precedent.record.derived.tables import sees
from precedent.record.entry import Entry
from precedent.record.kinds import Item, fold
from precedent.record.subject import Subject

_FEW = 40
"""So many lookups are made before the size of a kind is even asked."""
_READ_IN_ONE_LOOKUP = 50
"""About so many subjects are read in bulk in the time of one lookup."""
_index, _keys, _items = tables.entries.c, tables.keys.c, tables.items.c
_SIZE = sa.select(sa.func.count()).where(_index.kind == sa.bindparam("kind"), _index.seq <= sa.bindparam("through"))
_STRETCH = (
    sa.select(_index.seq, _index.uid)
    .where(
        _index.kind == sa.bindparam("kind"), _index.seq > sa.bindparam("after"), _index.seq <= sa.bindparam("through")
    )
    .order_by(_index.seq)
    .limit(CHUNK)
)
_KEYED = (
    sa.select(_index.uid)
    .join_from(tables.keys, tables.entries, _index.seq == _keys.subject)
    .where(_keys.kind == sa.bindparam("kind"), _keys.key.in_(sa.bindparam("keys")), sees(tables.keys))
)


class Subjects(Mapping[str, Subject]):
    """By uid, in the order in which they entered the record. Asked twice, it gives the same object.

    By itself it has none. A subclass says how to read them all, and may find some more cheaply.
    """

    def __init__(self) -> None:
        self.version = object()
        """Shared with those of earlier ledgers that are known to be the same."""
        self._whole: dict[str, Subject] | None = None
        self._reading = threading.Lock()

    def __getitem__(self, uid: str) -> Subject:
        return self.whole()[uid]

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole())

    def __len__(self) -> int:
        return len(self.whole())

    def values(self) -> ValuesView[Subject]:
        return self.whole().values()

    def items(self) -> ItemsView[str, Subject]:
        return self.whole().items()

    def by_key(self, key: str) -> Subject | None:
        """The subject that has, or once had, this key; of several, the last to enter the record."""
        return self.keyed.get(key)

    def by_keys(self, keys: Collection[str]) -> Mapping[str, Subject]:
        """`by_key` for up to `CHUNK` keys. What it reads is not kept."""
        return {key: subject for key in keys if (subject := self.by_key(key))}

    def stretches(self) -> Iterator[Sequence[Subject]]:
        """Them all, in order, a few at a time. What it reads is not kept."""
        return chunks(self.values())

    def keep(self, subjects: Sequence[Subject]) -> None:
        """Have these at hand, which another ledger of the same entries has read."""

    @cached_property
    def by_source(self) -> Mapping[str, Mapping[str, str]]:
        """The uids that each source has spoken of, oldest first, by the folded id that it last gave them."""
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for subject in chain.from_iterable(self.stretches()):
            ids = {entry.source.tracker: id for entry in subject.entries if (id := entry.changes.get("id"))}
            for tracker, id in ids.items():
                if tracker:
                    found[tracker][fold(id.removesuffix(f"@{tracker}"))] = subject.uid
        return dict(found)

    def keyed_from(self, beginning: str) -> Mapping[str, Subject]:
        """The part of `keyed` whose keys begin so."""
        return {key: subject for key, subject in self.keyed.items() if key.startswith(beginning)}

    def among(self, uids: Collection[str]) -> list[Subject]:
        """Those with these uids, in order, read together."""
        return sorted(filter(None, map(self.whole().get, uids)), key=_place)

    def where(self, day: date, condition: sa.ColumnElement[bool]) -> Sequence[Subject] | None:
        """At least those whose row of `tables.items` meets a condition on a day. None means: go through them all."""
        return None

    def distinct(self, day: date, name: str, condition: sa.ColumnElement[bool]) -> set[str] | None:
        """What such rows have in one of `tables.NAMES`, or None likewise. A kind's condition is always the same."""
        return None

    @cached_property
    def keyed(self) -> Mapping[str, Subject]:
        return {key: subject for subject in self.values() for key in subject.keys}

    def whole(self) -> dict[str, Subject]:
        if self._whole is None:
            with self._reading:
                if self._whole is None:
                    self._whole = self._read()
        return self._whole

    def _read(self) -> dict[str, Subject]:
        return {}


class Replayed(Subjects):
    """With other batches undone than the tables have, so it takes the long way."""

    def __init__(self, kind: type[Item], stored: Snapshot, undone: Collection[str]) -> None:
        super().__init__()
        self._kind, self._stored, self._undone = kind, stored, undone

    def _read(self) -> dict[str, Subject]:
        return {one.uid: one for one in subjects_in(self._stored.of_kind(self._kind.kind), self._undone)}


class Extended(Subjects):
    """Others, with entries that are in no table, and without the batches that those undo."""

    def __init__(self, before: Subjects, entries: Sequence[Entry], undone: Collection[str]) -> None:
        """`entries` are the new ones, and those that are taken back."""
        super().__init__()
        self._before, self._entries, self._undone = before, entries, undone

    def __getitem__(self, uid: str) -> Subject:
        if subject := self._changed[uid] if uid in self._changed else self._before[uid]:
            return subject
        raise KeyError(uid)

    def by_key(self, key: str) -> Subject | None:
        return self._instead_of(self._before.by_key(key), key)

    def by_keys(self, keys: Collection[str]) -> Mapping[str, Subject]:
        known = self._before.by_keys(keys)
        return {key: subject for key in keys if (subject := self._instead_of(known.get(key), key))}

    def _instead_of(self, known: Subject | None, key: str) -> Subject | None:
        if known and known.uid in self._changed:
            known = self._changed[known.uid]
            if not known or key not in known.keys:
                return self.keyed.get(key)
        return max(filter(None, (known, self._changed_by_key.get(key))), key=_place, default=None)

    def among(self, uids: Collection[str]) -> list[Subject]:
        same = self._before.among([uid for uid in uids if uid not in self._changed])
        return sorted([*same, *filter(None, map(self._changed.get, uids))], key=_place)

    def where(self, day: date, condition: sa.ColumnElement[bool]) -> Sequence[Subject] | None:
        some = self._before.where(day, condition) if len(self._changed) <= _FEW else None
        if some is None:
            return None
        same = (subject for subject in some if subject.uid not in self._changed)
        return sorted([*same, *filter(None, self._changed.values())], key=_place)

    @cached_property
    def _changed(self) -> dict[str, Subject | None]:
        changed: dict[str, Subject | None] = {}
        for new in subjects_in(self._entries, ()):
            known = self._before.get(new.uid)
            entries = (*(known.entries if known else ()), *new.entries)
            counting = tuple(entry for entry in entries if entry.batch not in self._undone)
            changed[new.uid] = Subject(counting) if counting else None
        return changed

    @cached_property
    def _changed_by_key(self) -> Mapping[str, Subject]:
        return {key: one for one in sorted(filter(None, self._changed.values()), key=_place) for key in one.keys}

    def _read(self) -> dict[str, Subject]:
        return {uid: one for uid, one in (self._before.whole() | self._changed).items() if one}


class Indexed(Subjects):
    """Once its lookups have cost what reading the whole kind would, it reads that. So no loop is slow for long."""

    def __init__(self, kind: type[Item], stored: Snapshot, earlier: "Indexed | None", *, is_same: bool) -> None:
        """What `earlier`, of the same lineage, read whole need not be read again."""
        super().__init__()
        self._kind, self._stored = kind, stored
        self._found: dict[str, Subject | None] = {}
        self._found_by_key: dict[str, Subject | None] = {}
        self._lookups = 0
        self._inherited: tuple[int, dict[str, Subject]] | None = earlier._bequest() if earlier is not None else None
        self._values: dict[str, tuple[date, int, set[str]]] = dict(earlier._values) if earlier is not None else {}
        """For each column, what `distinct` last gave: for which day, and at which entry."""
        if earlier is not None and is_same:
            self.version, self._whole = earlier.version, earlier._whole
            if "keyed" in vars(earlier):
                self.keyed = earlier.keyed
            self._values = {
                name: (day, stored.seq if seq == earlier._stored.seq else seq, values)
                for name, (day, seq, values) in self._values.items()
            }

    def __getitem__(self, uid: str) -> Subject:
        if self._whole is not None:
            return self._whole[uid]
        if uid in self._found or self._may_look_up():
            for subject in self.among([uid]):
                return subject
            raise KeyError(uid)
        return self.whole()[uid]

    def by_key(self, key: str) -> Subject | None:
        if key not in self._found_by_key:
            if self._whole is not None or not self._may_look_up():
                return self.keyed.get(key)
            has_it = (_keys.kind == self._kind.kind, _keys.key == tables.indexed(key), sees(tables.keys))
            having = self._of_rows(tables.keys, *has_it)
            self._found_by_key[key] = having[-1] if having else None
        return self._found_by_key[key]

    def by_keys(self, keys: Collection[str]) -> Mapping[str, Subject]:
        if self._whole is not None:
            return super().by_keys(keys)
        rows = self._stored.rows(_KEYED, kind=self._kind.kind, keys=[*map(tables.indexed, keys)])
        return {key: one for one in self._about({uid for (uid,) in rows}).values() for key in one.keys if key in keys}

    def stretches(self) -> Iterator[Sequence[Subject]]:
        if self._whole is not None or self._inherited:
            yield from super().stretches()
            return
        after = 0
        while rows := self._stored.rows(_STRETCH, kind=self._kind.kind, after=after):
            yield [one for one in self._about({uid for _, uid in rows}).values() if after < _place(one) <= rows[-1][0]]
            after = rows[-1][0]

    def keep(self, subjects: Sequence[Subject]) -> None:
        with self._reading:
            self._found = {one.uid: one for one in subjects} | self._found

    def keyed_from(self, beginning: str) -> Mapping[str, Subject]:
        if tables.indexed(beginning) != beginning or not self._may_look_up():
            return super().keyed_from(beginning)
        begins_so = (_keys.kind == self._kind.kind, _keys.key >= beginning, _keys.key <= f"{beginning}\U0010ffff")
        having = self._of_rows(tables.keys, *begins_so, sees(tables.keys))
        return {key: subject for subject in having for key in subject.keys if key.startswith(beginning)}

    def where(self, day: date, condition: sa.ColumnElement[bool]) -> Sequence[Subject] | None:
        if not self._may_look_up():
            return None
        return self._of_rows(tables.items, holds(self._kind, day), condition)

    def distinct(self, day: date, name: str, condition: sa.ColumnElement[bool]) -> set[str] | None:
        """After a few writes, only what those subjects ever had is asked again. The same values are the same set."""
        then, seq, values = self._values.get(name, (None, 0, set()))
        is_recent = then == day and self._stored.seq - seq <= CHUNK
        changed = self._stored.changed_since(seq).get(self._kind, set()) if is_recent else None
        said = self._stored.about(changed) if changed is not None and len(changed) <= _FEW else None
        doubted = [*{text for entry in said or () if (text := entry.changes.get(name))}]
        if said is None or len(doubted) > _FEW:
            values = self._distinct(day, name, condition)
        elif doubted:
            rows = sa.select(_items.subject).where(holds(self._kind, day), condition)
            (held,) = self._stored.rows(
                sa.select(*(rows.where(_items[name] == tables.indexed(text)).exists() for text in doubted))
            )
            if (kept := set(compress(doubted, held))) != values.intersection(doubted):
                values = values.difference(doubted) | kept
        self._values[name] = (day, self._stored.seq, values)
        return values

    def _distinct(self, day: date, name: str, condition: sa.ColumnElement[bool]) -> set[str]:
        """It hops along the index from each value to the next, so it costs the values and not the rows."""
        column, on_the_day = _items[name], holds(self._kind, day)
        least = sa.select(column).where(on_the_day, condition, column.is_not(None)).order_by(column).limit(1)
        hops = sa.select(least.scalar_subquery().label("value")).cte("hops", recursive=True)
        following = least.where(column > hops.c.value).correlate(hops).scalar_subquery()
        hops = hops.union_all(sa.select(following).where(hops.c.value.is_not(None)))
        values = {value for (value,) in self._stored.rows(sa.select(hops.c.value)) if value}
        digested = set(filter(tables.is_digested, values))
        having = self._of_rows(tables.items, on_the_day, column.in_(digested)) if digested else ()
        return (values - digested) | {getattr(subject.on(day), name) for subject in having}

    def _bequest(self) -> tuple[int, dict[str, Subject]] | None:
        inherited, whole = self._inherited, self._whole
        return inherited if whole is None else (self._stored.seq, whole)

    def _may_look_up(self) -> bool:
        self._lookups += 1
        if self._lookups <= _FEW:
            return True
        return self._whole is None and not self._inherited and self._lookups * _READ_IN_ONE_LOOKUP <= self._size

    @cached_property
    def _size(self) -> int:
        return int(self._stored.rows(_SIZE, kind=self._kind.kind)[0][0])

    def _of_rows(self, table: sa.Table, *conditions: sa.ColumnElement[bool]) -> list[Subject]:
        uid = sa.select(_index.uid).where(_index.seq == table.c.subject).scalar_subquery()
        return self.among({uid for (uid,) in self._stored.rows(sa.select(uid).select_from(table).where(*conditions))})

    def among(self, uids: Collection[str]) -> list[Subject]:
        with self._reading:
            known = self._found if self._whole is None else self._whole
            if self._whole is None and (new := [uid for uid in uids if uid not in known]):
                self._found |= dict.fromkeys(new) | self._about(new)
        return sorted((one for uid in uids if (one := known.get(uid))), key=_place)

    def _about(self, uids: Collection[str]) -> dict[str, Subject]:
        own = [entry for entry in self._stored.about(uids) if entry.kind == self._kind.kind]
        return {one.uid: one for one in subjects_in(own, self._stored.undone)} if own else {}

    def _read(self) -> dict[str, Subject]:
        if self._inherited is None:
            whole = {one.uid: one for one in subjects_in(self._stored.of_kind(self._kind.kind), self._stored.undone)}
        else:
            seq, whole = self._inherited
            if changed := self._stored.changed_since(seq).get(self._kind):
                now = self._about(changed)
                whole = whole | now
                for uid in changed - now.keys():
                    whole.pop(uid, None)
        self._inherited = None
        found = {uid: one for uid, one in self._found.items() if one}
        return whole | found if found else whole


def _place(subject: Subject) -> int:
    return subject.entries[0].seq
