import csv
import io
import itertools
from datetime import date

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import structs

from ingestion.export.files import export_to
from ingestion.export.tables import export_csv, export_workbook, stretches_of
from ingestion.fields import EARLIER_DUES, fields
from ingestion.importer import import_files
from ingestion.values.statuses import SEVERITIES, STATUSES
from precedent.errors import PrecedentError
from precedent.record.kinds import FILE_KINDS, OPEN_STATUSES, Finding, Note, Work
from precedent.record.patterns import PATTERNS
from precedent.settings import Settings
from precedent.workspace import Workspace

TODAY = date(2026, 9, 29)
AWKWARD = [
    "=1+1",
    "+44 20",
    "-x",
    "@me",
    "'=q",
    "'tis",
    "007",
    "1.50",
    "1E5",
    "a;b",
    "a\\",
    'say "x"',
    "R&amp;D",
    "_x000D_",
    "03/04/2026",
    "TRUE",
    "Ünï 文",
]
NAMES = st.sampled_from(AWKWARD) | st.from_regex(r"[A-Z][a-z]{2,5}-[0-9]{1,3}", fullmatch=True)
TEXTS = (
    NAMES
    | st.sampled_from(["Total", "N/A", "(none)"])
    | st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1, max_size=20)
    .map(str.strip)
    .filter(bool)
)
DATES = st.dates(date(2020, 1, 1), date(2030, 1, 1))
CHOICES = {
    "implementation_status": ["implemented", "partial", "planned", "not_implemented", "not_applicable"],
    "status": STATUSES,
    "severity": SEVERITIES,
    "result": ("pass", "fail"),
    "certainty": ("observed", "suspected"),
    "pattern": tuple(PATTERNS),
    "evidence_rulings": ("accepted", "rejected"),
    "reviews": ("confirmed", "false_alarm", "accepted"),
}
EXTRAS = st.dictionaries(
    st.sampled_from(["Status", "id", "Priority", "Resolution", "Revised Due Date", "=Cost", "extra: x", "Notes"]),
    TEXTS,
    max_size=3,
)


def values(kind, field):
    if (kind.kind, field.name) == ("requests", "status"):
        return st.sampled_from(["to_do", "submitted", "accepted", "returned"])
    if choices := CHOICES.get(kind.kind if field.name == "decision" else field.name):
        return st.sampled_from(choices)
    if field.name == EARLIER_DUES:
        return st.lists(DATES | st.none(), max_size=3)
    text = TEXTS if field.name in ("title", "text", "quote", "note", "reason", "status_text") else NAMES
    return {"date": DATES, "number": st.integers(1, 36), "list": st.lists(NAMES, max_size=3), "text": text}[field.type]


def items(kind):
    required = {field.name: values(kind, field) for field in fields(kind).values() if field.required}
    optional = {field.name: values(kind, field) for field in fields(kind).values() if not field.required}
    return st.tuples(st.just(kind), st.fixed_dictionaries(required, optional=optional | {"extra": EXTRAS}))


def contents(workspace):
    state = workspace.state()
    return [
        structs.replace(item, uid="")
        for kind in FILE_KINDS.values()
        for _, items in stretches_of(state, kind)
        for item in items
    ]


@pytest.fixture
def fresh(tmp_path):
    numbers = itertools.count()
    return lambda: Workspace(Settings(home=tmp_path / f"home-{next(numbers)}", today=TODAY, user="Test Lead"))


@pytest.mark.parametrize("name", ["folder", "record.xlsx"])
@settings(max_examples=25)
@example([(Note, {"text": "Total"})])
@example([(Note, {"text": "N/A"})])
@example([(Note, {"text": "Seen"}), (Note, {"text": "N/A"}), (Note, {"text": "(none)"}), (Note, {"text": "Kept"})])
@example([(Finding, {"id": "F-1", "raised_on": date(2029, 1, 1)})])
@given(st.lists(st.sampled_from([*FILE_KINDS.values(), Finding, Finding]).flatmap(items), min_size=1, max_size=25))
def test_export_then_import_loses_nothing(fresh, name, made):
    with fresh() as first, fresh() as second:
        for kind, given_fields in made:
            changes = {name: value for name, value in given_fields.items() if name != EARLIER_DUES}
            if issubclass(kind, Work) and changes.setdefault("status", "open") in OPEN_STATUSES:
                changes.pop("closed_on", None)
            with first.record.write(first.owner.author("chat")) as batch:
                batch.put(kind, changes)
                for due in given_fields.get(EARLIER_DUES, ()):
                    batch.put(kind, {"id": changes["id"], "due": due})
        export_to(first, first.folder / name, (), replace=False)
        assert not import_files(second, [first.folder / name]).rejected
        assert contents(second) == contents(first)
        report = import_files(first, [first.folder / name])
        assert (report.created, report.updated) == (0, 0)


def test_text_is_never_a_formula(load, workspace):
    load("findings.csv", "id,title,=Cost\nF-1,=1+1,@SUM(A1)\n")
    state = workspace.state()
    findings = [(state, state.all(Finding))]
    rows = list(csv.reader(io.StringIO(b"".join(export_csv("findings", findings)).decode("utf-8-sig"))))
    assert (rows[1][1], rows[0][-1], rows[1][-1]) == ("'=1+1", "extra: =Cost", "'@SUM(A1)")
    cell = openpyxl.load_workbook(io.BytesIO(b"".join(export_workbook({"findings": findings})))).active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.fixture
def log(load, say, workspace, tmp_path):
    load("findings.csv", "id,title\nF-1,Backups are untested\n")
    say(id="F-1", owner="Li Wei")
    with workspace.record.write(workspace.owner.author("audit")) as batch:
        batch.keep_screenshot(b"an image")
    export_to(workspace, tmp_path / "log.jsonl", (), replace=False)
    return tmp_path / "log.jsonl"


def test_the_log_restores_with_its_chain_and_screenshots(log, workspace, fresh):
    with fresh() as restored:
        assert (import_files(restored, [log]).created, import_files(restored, [log]).unchanged) == (3, 3)
        assert restored.record.verify() == workspace.record.verify()
        export_to(restored, restored.folder / "again.jsonl", (), replace=False)
        assert (restored.folder / "again.jsonl").read_bytes() == log.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("Li Wei", "Al Roy"),
        lambda text: "".join(text.splitlines(keepends=True)[:3]),
        lambda text: text[:300],
        lambda text: text.replace('"screenshot":"Y', '"screenshot":"Z'),
    ],
    ids=["edited", "shortened", "torn", "screenshot"],
)
def test_a_damaged_log_restores_nothing(log, fresh, damage):
    log.write_text(damage(log.read_text()))
    with fresh() as restored:
        with pytest.raises(PrecedentError, match="restore another copy"):
            import_files(restored, [log])
        assert not restored.record.ledger().entries


def test_a_log_is_not_mixed_into_another_record(log, fresh):
    with fresh() as other:
        with other.record.write(other.owner.author("chat")) as batch:
            batch.put(Finding, {"id": "X-1"})
        with pytest.raises(PrecedentError, match="only into an empty workspace"):
            import_files(other, [log])


@pytest.fixture
def accepted(load, workspace, tmp_path):
    load("findings.csv", "id,title,status\nF-1,Backups are untested,in_progress\nF-2,Keys are old,closed\n")
    load("risk_acceptances.csv", "finding,accepted_on,expires_on\nF-1,2026-01-01,2027-01-01\n")
    export_to(workspace, tmp_path / "out", (), replace=False)
    return tmp_path / "out"


def test_what_is_shown_as_accepted_comes_back_as_it_was_held_or_else_as_accepted(accepted, workspace, fresh):
    with fresh() as whole, fresh() as alone:
        import_files(whole, [accepted])
        import_files(alone, [accepted / "findings.csv"])
        assert contents(whole) == contents(workspace)
        finding = alone.state().get(Finding, "F-1")
        assert (finding.status, finding.accepted_until, finding.extra) == ("accepted", date(2027, 1, 1), {})


def test_an_edited_status_stands_and_no_closing_date_is_made_up(accepted, load, workspace, held):
    load("findings.csv", (accepted / "findings.csv").read_text().replace(",accepted,", ",dismissed,"))
    assert held("status") == {"F-1": "dismissed", "F-2": "closed"}
    assert not any(entry.changes.get("closed_on") for entry in workspace.record.ledger().entries)
