"""Comparing a source's rows with the record. Only what changed in the source is applied, and people's words stand."""

import os
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from ingestion.columns.rows import Row
from ingestion.fields import EARLIER_DUES, known_by
from ingestion.report import MOST_CHANGES, Change, FileReport
from ingestion.sources.export_age import row_age
from ingestion.sources.older_copies import Signs
from ingestion.sources.source_table import SourceTable
from ingestion.sources.testimony import Testimony, plain
from ingestion.sources.trackers import plainly_different
from precedent.language.prose import listed, shortened
from precedent.record.entry import Source, as_stored
from precedent.record.kinds import OPEN_STATUSES, Review, System, Work, fold, key_of
from precedent.record.ledger import Ledger
from precedent.record.subject import WITH_STATUS, Subject

_NOTES = {
    "clash": "one id on two different items, so this source's was loaded under an id of its own: {}",
    "kept": "what a person said was kept over what the file says: {}",
    "misread": "loaded before under another reading, and still there; to be rid of them, undo the import {}",
    "reopened": "open again: {}; if the file is only an older copy, undo this import",
    "replaced": "the source has changed since a person spoke, and replaces what they said: {}",
    "retitled": "the title is now a different one; if this is another tracker, undo this and name it with --source: {}",
    "stale": "older than what this source has already said, and left as they are: {}; --newer applies them",
    "alike": "no id tells these from an earlier row with the same title, and each counts as an item: {}",
    "twice": "the same row twice, loaded once: {}",
}


class Write(NamedTuple):
    """The arguments of `Batch.append`."""

    kind: str
    subject: str
    changes: dict[str, Any]
    effective: date | None
    source: Source


def _unsigned(ruling: dict[str, Any]) -> str:
    return key_of(Review, ruling | {"reviewer": None})


class Merge:
    """One table against one ledger. It writes nothing: it gathers `writes`."""

    def __init__(
        self, ledger: Ledger, reading: SourceTable, report: FileReport, today: date, signs: Signs, *, older: bool
    ) -> None:
        """An export that is `older` than one already imported only adds."""
        self._ledger, self._reading, self._report, self._today, self._signs = ledger, reading, report, today, signs
        self._kind, self._tracker, self._older = reading.mapping.kind, reading.tracker, older
        self._made_ids, self._said_newer = reading.mapping.identity is not None, reading.options.age == "newer"
        self._notes: dict[str, list[str]] = defaultdict(list)
        self.writes: list[Write] = []
        self.stale: list[str] = []
        """The rows whose changes were not applied, as they are older than what the source has said."""
        self.doubled: set[int] = set()
        """The numbers of the rows that only repeat another."""
        self.former_ids: set[str] = set()
        """Of the items whose ids a correction changes, folded."""
        self.renumbered: Mapping[str, str] = {}
        """By uid, the id that a request had before this file."""
        self.overlaps = False
        """Whether some row is one that the source gave before, in a file of another name."""

    def add(self, rows: Sequence[Row], seen: dict[str, tuple[str, Row]]) -> list[str | None]:
        """Returns why each row is rejected, if it is. `seen` holds the rows of this file so far, by key."""
        keys, subjects = [key_of(self._kind, row.fields) for row in rows], self._ledger.subjects(self._kind)
        known = subjects.by_keys({*keys})
        return [self._add(row, key, known.get(key), seen) for row, key in zip(rows, keys, strict=True)]

    def _add(self, row: Row, key: str, subject: Subject | None, seen: dict[str, tuple[str, Row]]) -> str | None:
        if key in seen:
            file, earlier = seen[key]
            if self._made_ids:
                base, repeat = row.fields["id"], 2
                while fold(f"{base}-{repeat}") in seen:
                    repeat += 1 if repeat < 50 else row.place + 1
                row.fields["id"] = f"{base}-{repeat}"
                key = fold(row.fields["id"])
                subject = self._ledger.by_key(self._kind, key)
                self._notes["alike"].append(f"row {row.number}")
            elif earlier.fields == row.fields:
                self._notes["twice"].append(f"row {row.number}")
                self._report.unchanged += 1
                self.doubled.add(row.number)
                return None
            else:
                way_out = ""
                if issubclass(self._kind, Work):
                    header = self._reading.table.headers[self._reading.mapping.columns["id"]]
                    way_out = f'; to load each row, use --map "{header}=extra"'
                where = f"row {earlier.number}" if file == self._report.file else f"{file} row {earlier.number}"
                key_names = "id" if "id" in self._kind.key else listed(self._kind.key[:4])
                return f'{key_names} "{self._name(row)}" is also on {where}, with other values{way_out}'
        seen[key] = (self._report.file, row)
        subject = self._misread_as(row, subject) or subject or self._credited_to_another(row)
        if subject and self._kind.key == ("id",):
            subject, row = self._own_subject(subject, row)
        if subject:
            self._update(subject, row)
        else:
            self._create(row)
        return None

    def warnings(self, *, of_stale: bool) -> list[str]:
        notes = self._notes | ({"stale": self.stale} if self.stale and of_stale else {})
        return [_NOTES[name].format(listed(dict.fromkeys(said), 6)) for name, said in notes.items()]

    def _name(self, row: Row) -> str:
        if len(self._kind.key) == 1 or "id" in self._kind.key:
            return shortened(row.fields[known_by(self._kind)], 80)
        return shortened(" / ".join(str(row.fields[name]) for name in self._kind.key if name in row.fields), 120)

    def _write(self, uid: str, changes: dict[str, Any], effective: date | None, row: Row) -> None:
        source = Source("import", self._tracker.name, self._report.file, row.number)
        self.writes.append(Write(self._kind.kind, uid, changes, effective, source))

    def _create(self, row: Row) -> None:
        uid, fields = os.urandom(8).hex(), row.fields
        if EARLIER_DUES in fields:
            fields = dict(fields)
            dues: list[str | None] = [*fields.pop(EARLIER_DUES), fields.get("due")]
            first, *later = dues
            self._write(uid, fields | {"due": first}, None, row)
            for due in later:
                self._write(uid, {"due": due}, None, row)
        else:
            self._write(uid, fields, None, row)
        self._signs.note_new(row)
        self._report.created += 1
        if len(self._report.changes) < MOST_CHANGES:
            self._report.changes.append(Change(action="created", id=self._name(row), row=row.number, after=fields))

    def _misread_as(self, row: Row, found: Subject | None) -> Subject | None:
        """The item that this row made before its id was corrected. Under any other key, that item can only stay."""
        former = self._reading.formerly.get(row.number)
        key = key_of(self._kind, former.fields) if former else None
        if key is None or key in self._keys or key in self.former_ids:
            return None
        subject = self._ledger.by_key(self._kind, key)
        if not subject or subject.entries[0].source.tracker != self._tracker.name:
            return None
        if self._kind.key != ("id",) or (found and found.uid != subject.uid):
            self._notes["misread"].append(subject.entries[0].batch)
            return None
        self.former_ids.add(key)
        return subject

    def _credited_to_another(self, row: Row) -> Subject | None:
        """This source's ruling of which the row only corrects or fills in the reviewer's name."""
        left = self._rulings_left_out.get(_unsigned(row.fields)) if self._kind is Review else None
        return left.pop() if left else None

    @cached_property
    def _rulings_left_out(self) -> dict[str, list[Subject]]:
        found = defaultdict(list)
        for subject in () if self._reading.options.partial else self._ledger.subjects(Review).values():
            fields = as_stored(subject.latest)
            if subject.entries[0].source.tracker == self._tracker.name and key_of(Review, fields) not in self._keys:
                found[_unsigned(fields)].append(subject)
        return found

    @cached_property
    def _keys(self) -> set[str]:
        return {key_of(self._kind, row.fields) for row in self._reading.rows.rows}

    def _own_subject(self, subject: Subject, row: Row) -> tuple[Subject | None, Row]:
        """The item that a row is about, which is not the one with its id where two sources number alike."""
        name = self._tracker.name
        if any(entry.source.tracker == name for entry in subject.entries):
            return subject, row
        qualified = row._replace(fields=row.fields | {"id": f"{row.fields['id']}@{name}"})
        if own := self._ledger.find(self._kind, qualified.fields):
            return own, qualified
        title = getattr(subject.latest, "title", None)
        systems = {self._system(getattr(subject.latest, "system", None)), self._system(row.fields.get("system"))}
        if not (self._made_ids or len(systems - {None}) > 1 or plainly_different(title, row.fields.get("title"))):
            return subject, row
        other = subject.entries[0].source.tracker or subject.entries[0].where
        said = f'{row.fields["id"]} is "{shortened(title or "", 50)}" in {other}, and {qualified.fields["id"]} here'
        self._notes["clash"].append(said)
        return None, qualified

    @cached_property
    def _system_ids(self) -> dict[str, str]:
        systems = (subject.latest for subject in self._ledger.subjects(System).values())
        return {fold(system.label): fold(system.ref) for system in systems}

    def _system(self, name: str | None) -> str | None:
        return self._system_ids.get(fold(name), fold(name)) if name else None

    def _update(self, subject: Subject, row: Row) -> None:
        testimony = Testimony(subject, self._tracker)
        known = bool(testimony.entries)
        self.overlaps |= known and testimony.entries[0].source.file != self._report.file
        was = self.renumbered.get(subject.uid)
        if testimony.said == row.fields and subject.uid not in self._tracker.remembered.held and not was:
            self._report.unchanged += 1
            return
        now, identifying = testimony.now, set(self._kind.key) - {"reviewer"}
        changed = {
            name: row.fields.get(name)
            for name in row.spoken
            if name not in (*identifying, "extra", EARLIER_DUES) and testimony.is_news(name, row.fields.get(name))
        } | self._changed_extra(row, testimony)
        corrected = self._corrected(row, changed, testimony)
        news = {name: value for name, value in changed.items() if name not in corrected}
        if news and known and not self._is_current(row, news, testimony):
            self.stale.append(self._name(row))
            news = {}
        reopened = testimony.reopens(row.fields, news)
        changed = corrected | news | ({"status": row.fields.get("status")} if reopened else {})
        kept = self._kept_from(changed, row, testimony, corrected, reopened)
        testimony.hold({name: changed.pop(name) for name in kept}, changed)
        if "status_text" in now and "status" in changed and plain("status", changed["status"]) != now["status"]:
            changed |= {
                name: row.fields.get(name) for name in ("status_text", "closed_on") if name not in testimony.held
            }
        if known:
            self._write_changes(changed, corrected, testimony, row)
        else:
            # A source's first word on an item is kept even where it agrees, as what its next export is compared with.
            self._write(
                subject.uid, {name: now[name] for name in self._kind.key if now[name]} | changed, self._today, row
            )
        moved = {name: value for name, value in changed.items() if plain(name, value) != plain(name, now[name])}
        if known:
            self._note_surprises(row, {name: value for name, value in moved.items() if name not in corrected}, now)
        self._count(row, moved | ({"id": now["id"]} if was else {}), now | ({"id": was} if was else {}))

    def _changed_extra(self, row: Row, testimony: Testimony) -> dict[str, Any]:
        """Columns that this export does not have, another source's among them, stay as they are."""
        extra, before = row.fields.get("extra", {}), testimony.said.get("extra") or {}
        table, former = self._reading.table, self._reading.formerly.get(row.number)
        # A column that was kept as text may now be a field.
        held = former.fields.get("extra", ()) if former else () if table.partial else before.keys() & table.headers
        emptied = self._reading.rows.extra_headers.union(held) - extra.keys()
        if emptied.isdisjoint(before) and all(before.get(header) == text for header, text in extra.items()):
            return {}
        staying = {header: text for header, text in testimony.now["extra"].items() if header not in emptied}
        return {"extra": staying | extra}

    def _corrected(self, row: Row, changed: dict[str, Any], testimony: Testimony) -> dict[str, Any]:
        """What differs because the row is now read otherwise, and not because the source has changed."""
        former, said = self._reading.formerly.get(row.number), testimony.said
        if not former or not testimony.entries:
            return {}
        corrected = {name: new for name, new in changed.items() if not testimony.is_news(name, former.fields.get(name))}
        for name in set(former.spoken).difference(row.spoken, [EARLIER_DUES]):
            if said.get(name) and said[name] == testimony.now.get(name):
                corrected[name] = None
        if fold(said.get("id", "")) in self.former_ids:
            corrected["id"] = row.fields["id"]
        return corrected

    def _is_current(self, row: Row, news: dict[str, Any], testimony: Testimony) -> bool:
        age = "newer" if self._said_newer else row_age(row, testimony.said, self._reading.rows.updated)
        if self._older or age == "older":
            return False
        self._signs.is_later |= age == "newer"
        self._signs.note_change(news, testimony, partial=self._reading.table.partial)
        return True

    def _kept_from(
        self, changed: dict[str, Any], row: Row, testimony: Testimony, corrected: Collection[str], reopened: bool
    ) -> list[str]:
        """The changes that give way to a person: to a ruling always, otherwise unless the source says a new thing."""
        kept = []
        for name, value in changed.items():
            if not testimony.is_disputed(name, value):
                continue
            is_new = (
                (self._said_newer and value != "to_do")
                or (reopened and name == "status")
                or not testimony.was_given(name, value)
            )
            gives_way = testimony.is_ruled(name) or not testimony.entries or name in corrected or not is_new
            kept += [name] if gives_way else []
            if name not in (*WITH_STATUS, "extra"):
                said = (plain(name, testimony.now[name]), value)
                theirs, ours = (shortened(str(one or "empty"), 40) for one in said)
                note = f"{self._name(row)} {name} {theirs} (the file has {ours})"
                self._notes["kept" if gives_way else "replaced"].append(note)
        overruled = (
            "status" in row.spoken
            and ("status" in kept or "status" not in changed)
            and plain("status", row.fields.get("status")) != testimony.now.get("status")
        )
        return [*kept, *(name for name in WITH_STATUS if overruled and name in changed and name not in kept)]

    def _write_changes(
        self, changed: dict[str, Any], corrected: Collection[str], testimony: Testimony, row: Row
    ) -> None:
        """A correction holds from when the misreading did, and a change from today."""
        by_day: dict[date | None, dict[str, Any]] = defaultdict(dict)
        for name, value in changed.items():
            leading = "status" if name in WITH_STATUS and "status" in changed else name
            by_day[testimony.since(name) if leading in corrected else self._today][name] = value
        for day, changes in by_day.items():
            self._write(testimony.subject.uid, changes, day, row)

    def _note_surprises(self, row: Row, moved: dict[str, Any], now: dict[str, Any]) -> None:
        if plainly_different(moved.get("title"), now.get("title")):
            self._notes["retitled"].append(self._name(row))
        is_open = "status" in moved and plain("status", moved["status"]) in OPEN_STATUSES
        if is_open and now["status"] not in OPEN_STATUSES and not self._said_newer:
            self._notes["reopened"].append(self._name(row))

    def _count(self, row: Row, moved: dict[str, Any], now: dict[str, Any]) -> None:
        if not moved:
            self._report.unchanged += 1
            return
        self._report.updated += 1
        if len(self._report.changes) < MOST_CHANGES:
            before = {name: now[name] for name in moved}
            self._report.changes.append(
                Change(action="updated", id=self._name(row), row=row.number, after=moved, before=before)
            )
