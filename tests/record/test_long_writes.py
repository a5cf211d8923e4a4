"""An import is made ready while others write, and comes out as if it had waited for them."""

import random
import signal
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
import sqlalchemy as sa

from ingestion.importer import import_files
from ingestion.options import Options, Upload
from precedent import child
from precedent.errors import PrecedentError, Unavailable
from precedent.operations.redaction import redact
from precedent.record.derived import reading, upkeep
from precedent.record.derived.draft import Draft
from precedent.record.kinds import Audit, AuditRequest, Finding, Note, Remediation
from tests.support.banks import open_workspace
from tests.support.items import put

HEAD = "id,title,status,owner\n"
FIRST = Upload("findings.csv", f"{HEAD}F-1,No backups,open,Ann Lee\nF-2,Old keys,open,Zoë Quill\n".encode())
SECOND = Upload(
    "findings.csv",
    f"{HEAD}F-1,No backups,closed,Ann Lee\nF-2,Old keys,open,Zoë Quill\nF-3,No logs,open,Bo Ray\n".encode(),
)


@pytest.fixture
def meanwhile(monkeypatch):
    """Imports files, and has another thread act once the draft is ready. Returns how often it was planned, too."""

    def run(workspace, files, act, options=None):
        acts, plannings, derive = [act], [], Draft.derive

        def derive_and_act(draft, *arguments):
            derive(draft, *arguments)
            if acts:
                with ThreadPoolExecutor(1) as another:
                    another.submit(acts.pop()).result(30)

        with monkeypatch.context() as patch:
            patch.setattr(Draft, "derive", derive_and_act)
            report = import_files(workspace, files, options, cores=2, progress=lambda name, *_: plannings.append(name))
        assert not acts and workspace.record.verify().problems == ()
        return report, plannings.count(files[0].name)

    return run


def held(workspace):
    items = (item for kind in (Finding, Remediation, AuditRequest, Note) for item in workspace.state().all(kind))
    return [msgspec.structs.replace(item, uid="") for item in items]


def told(report):
    return report.created, report.updated, report.unchanged, report.warnings, report.rejected, len(report.files)


def test_a_write_about_other_items_or_fields_neither_waits_nor_costs_the_import_its_work(workspace, meanwhile):
    import_files(workspace, [FIRST])
    fixes = Upload("remediations.csv", b"id,finding,title\nR-1,F-3,Keep logs\n")

    def others():
        put(workspace, Finding, id="F-2", owner="Cy Poe")
        put(workspace, Finding, id="F-1", owner="Di Fox", due="2026-12-01")
        put(workspace, Finding, id="F-9", title="Said in chat")

    earlier = workspace.state()
    report, plannings = meanwhile(workspace, [SECOND, fixes], others)
    assert (plannings, report.created, report.updated) == (1, 2, 1)
    state = workspace.state()
    assert [(one.id, one.status, one.owner) for one in state.all(Finding)] == [
        ("F-1", "closed", "Di Fox"),
        ("F-2", "open", "Cy Poe"),
        ("F-9", "open", None),
        ("F-3", "open", "Bo Ray"),
    ]
    assert (earlier.get(Finding, "F-1").status, earlier.get(Finding, "F-3")) == ("open", None)
    workspace.record.undo(report.batch, workspace.owner.author("command"))
    assert [one.id for one in workspace.state().all(Finding)] == ["F-1", "F-2", "F-9"]


def test_a_large_one_is_worked_out_by_other_processes_and_is_the_same(workspace, meanwhile, monkeypatch):
    def export(status, owner="Ann"):
        rows = (f"F-{number},Gap {number},{status if number % 3 else 'open'},{owner}\n" for number in range(450))
        return Upload("findings.csv", (HEAD + "".join(rows)).encode())

    monkeypatch.setattr(upkeep, "MANY", 200)
    monkeypatch.setattr(reading, "CHUNK", 50)
    import_files(workspace, [export("open")])
    files = [export("closed"), export("closed", "Cy Poe")]
    with monkeypatch.context() as patch:
        patch.setattr(Draft, "derive", without_working_out_rows_here(Draft.derive, patch))
        report, _ = meanwhile(workspace, files, lambda: put(workspace, Note, text="Hello"))
    finding = workspace.state().get(Finding, "F-1")
    assert (report.updated, finding.status, finding.owner) == (750, "closed", "Cy Poe")


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGABRT, signal.SIGSEGV])
def test_the_end_of_such_a_process_leaves_the_import_unfinished(workspace, monkeypatch, end):
    monkeypatch.setattr(upkeep, "MANY", 1)
    started = child._started

    def doomed(descriptors):
        (process := started(descriptors)).send_signal(end)
        return process

    monkeypatch.setattr(child, "_started", doomed)
    with pytest.raises(Unavailable, match="nothing was stored"):
        import_files(workspace, [FIRST], cores=2)
    assert workspace.record.ledger().unfinished and not workspace.state().all(Finding)


def without_working_out_rows_here(derive, patch):
    def guarded(draft, *arguments):
        with patch.context() as inner:
            inner.delattr(upkeep, "wanted")
            derive(draft, *arguments)

    return guarded


def undo_the_last(workspace):
    workspace.record.undo([*workspace.record.stored().batches][-1], workspace.owner.author("command"))


def renumber(workspace):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        batch.put(Finding, {"id": "f-3"}, uid=workspace.state().get(Finding, "F-2").uid)


@pytest.mark.parametrize(
    "act",
    [
        lambda workspace: put(workspace, Finding, id="F-1", status="accepted"),
        lambda workspace: put(workspace, Finding, id="F-1", closed_on="2026-09-01"),
        lambda workspace: put(workspace, Finding, id="f-3", title="A door that does not lock"),
        renumber,
        undo_the_last,
        lambda workspace: import_files(workspace, [Upload("findings.csv", f"{HEAD}F-7,Other,open,Bo\n".encode())]),
        lambda workspace: redact(workspace, workspace.owner.author("command"), phrase="Quill"),
    ],
    ids=[
        "the same field",
        "a part of the status",
        "the same new id",
        "a change to that id",
        "an undo",
        "an import",
        "a redaction",
    ],
)
def test_after_a_write_that_bears_on_it_it_is_planned_again(new_settings, opened, meanwhile, act):
    together, in_turn = opened(new_settings()), opened(new_settings())
    for workspace in (together, in_turn):
        import_files(workspace, [FIRST])
    unreadable = Upload("menu.csv", b"dish,price\nTea,3\n")
    report, plannings = meanwhile(together, [SECOND, unreadable], lambda: act(together))
    act(in_turn)
    assert (plannings, told(report)) == (2, told(import_files(in_turn, [SECOND, unreadable])))
    assert held(together) == held(in_turn)


def test_a_request_list_is_planned_again_after_any_write(workspace, meanwhile):
    put(workspace, Audit, id="A-1", date="2026-12-01")
    requests = Upload("requests.csv", b"id,request,owner\n1,Access reviews,Ann Lee\n")
    options = Options(kind="requests", audit="A-1")
    report, plannings = meanwhile(workspace, [requests], lambda: put(workspace, Note, text="Hello"), options)
    assert (plannings, report.created) == (2, 1)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_written_meanwhile_the_record_is_as_after_one_of_the_two_orders(tmp_path, meanwhile, seed):
    pick, planned = random.Random(seed).choice, set()

    def export():
        rows = (f"F-{n},Gap {n},{pick(('open', 'open', 'closed'))},{pick(('Ann', 'Ann', 'Bo'))}\n" for n in range(8))
        return Upload("findings.csv", (HEAD + "".join(row for row in rows if pick(range(4)))).encode())

    for round in range(8):
        before, file, following = export(), export(), export()
        change = {"id": f"F-{pick(range(9))}", **pick(({"owner": "Cy"}, {"status": "closed"}, {"status": "open"}))}
        outcomes = []
        for order in ("together", "write first", "import first"):
            with open_workspace(tmp_path / f"{round} {order}") as workspace:
                import_files(workspace, [before])
                steps = [lambda: put(workspace, Finding, **change), lambda: import_files(workspace, [file])]  # noqa: B023
                if order == "together":
                    planned.add(meanwhile(workspace, [file], steps[0])[1])
                for step in {"together": (), "write first": steps, "import first": steps[::-1]}[order]:
                    step()
                then = sorted(held(workspace), key=lambda one: one.id)
                import_files(workspace, [following])
                outcomes.append((then, sorted(held(workspace), key=lambda one: one.id)))
        assert outcomes[0] in outcomes[1:]
    assert planned == {1, 2}


def test_one_that_is_lost_while_it_is_copied_in_leaves_nothing(workspace, monkeypatch):
    head, copy = workspace.record.verify().head, Draft.copy_derived

    def copy_and_die(draft, after):
        copy(draft, after)
        draft._connection.invalidate()

    with monkeypatch.context() as patch, pytest.raises((sa.exc.SQLAlchemyError, PrecedentError)):
        patch.setattr(Draft, "copy_derived", copy_and_die)
        import_files(workspace, [FIRST])
    assert (workspace.record.verify().head, workspace.record.verify().ok) == (head, True)
    assert workspace.record.ledger().unfinished
    assert import_files(workspace, [FIRST]).created == 2 and not workspace.record.ledger().unfinished


@pytest.mark.stack
def test_postgresql_need_not_allow_temporary_tables_nor_let_it_own_the_others(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "MANY", 1)
    url = sa.make_url(postgres.fresh_url())
    role = f"plain_{url.database}"
    owning = url.render_as_string(hide_password=False)
    with open_workspace(tmp_path / "home", database_url=owning) as workspace, workspace.database.write() as connection:
        connection.exec_driver_sql(f"CREATE ROLE {role} LOGIN PASSWORD 'plain'")
        connection.exec_driver_sql(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
        connection.exec_driver_sql(f"GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {role}")
        connection.exec_driver_sql(f"REVOKE TEMPORARY ON DATABASE {url.database} FROM PUBLIC")
    plain = url.set(username=role, password="plain").render_as_string(hide_password=False)
    with open_workspace(tmp_path / "home", database_url=plain) as workspace:
        assert not workspace.database.has_temporary_tables()
        assert import_files(workspace, [FIRST]).created == 2 and workspace.record.verify().ok


@pytest.mark.stack
def test_postgresql_is_told_how_a_small_record_has_grown(postgres, tmp_path):
    rows = "".join(f"F-{number},Gap,open,Ann\n" for number in range(300))
    with open_workspace(tmp_path / "home", database_url=postgres.fresh_url()) as workspace:
        import_files(workspace, [Upload("findings.csv", (HEAD + rows).encode())])
        with workspace.database.read() as connection:
            assert connection.scalar(sa.text("SELECT reltuples FROM pg_class WHERE relname = 'derived_items'")) >= 300
            assert connection.scalar(sa.text("SELECT gin_clean_pending_list('derived_search')")) == 0
