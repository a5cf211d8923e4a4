import pytest
from msgspec.structs import replace

from ingestion.export.tables import export_csv
from ingestion.importer import import_files
from ingestion.options import Upload
from precedent.access import User
from precedent.preparation.page_report import audit_report
from precedent.record.batches import newest_first
from precedent.record.kinds import Review
from precedent.versions.precedents import precedents
from precedent.workspace import Workspace
from precedent.writes.requests import Ruling
from precedent.writes.store import store, undo
from tests.support.items import audited, d, put, sighting

SALE = sighting(
    "sale", "fake_urgency", "home", certainty="suspected", quote="Sale ends soon: 8 Nov", deadline=d("2026-11-08")
)
FEE = sighting("fee", quote="Service fee ₹49", amounts=("INR 49.00",))


def rule(workspace, id, decision="false_alarm", **more):
    return store(workspace, Ruling(finding=id, decision=decision, **more), workspace.owner, "command")


def later(workspace, day):
    return Workspace(workspace.settings.model_copy(update={"today": d(day)}))


@pytest.mark.parametrize(
    ("before", "change", "why"),
    [
        (FEE, {"url": "http://else.test/", "quote": "Service fee: ₹ 49"}, None),
        (FEE, {"amounts": ("INR 99.00",)}, "the amount changed from INR 49.00 to INR 99.00"),
        (SALE, {"deadline": d("2026-12-01")}, "the deadline changed from 8 November 2026 to 1 December 2026"),
        (SALE, {"certainty": "observed"}, "it was only suspected then, and has now been observed"),
    ],
)
def test_a_ruling_binds_to_its_evidence(workspace, before, change, why):
    rule(workspace, audited(workspace, "v1", before).findings[0].id.lower(), note="Checked")
    [finding] = audited(workspace, "v2", replace(before, **change)).everything
    assert (finding.suppressed, finding.raised_again, finding.ruling.note) == (why is None, why, "Checked")


def test_a_ruling_runs_out_and_a_sale_may_not_outlive_its_date(workspace):
    sale, fee = (finding.id for finding in audited(workspace, "v1", SALE, FEE).findings)
    rule(workspace, sale)
    rule(workspace, fee, "accepted", until="2026-11-08")
    with later(workspace, "2026-11-08") as last_day:
        assert len(audited(last_day, "v2", SALE, FEE).suppressed) == 2
    with later(workspace, "2026-11-09") as after:
        assert [finding.raised_again for finding in audited(after, "v3", SALE, FEE).findings] == [
            "the page still says that it is ending, after 8 November 2026",
            "the ruling ran out on 8 November 2026",
        ]


def test_a_ruling_on_something_similar_is_precedent_and_suppresses_nothing(workspace):
    rule(workspace, audited(workspace, "v1", SALE).findings[0].id)
    timer = sighting("offer", "fake_urgency", "home", quote="Offer ends soon")
    for audit in (audited(workspace, "v2", timer), audited(workspace, "v1", SALE, site="staging")):
        [finding] = audit.findings
        assert [ruling.quote for ruling in precedents(workspace.state(), finding)] == [SALE.quote]


def test_the_latest_ruling_stands_and_the_earlier_stays_in_the_log(workspace):
    id = audited(workspace, "v1", FEE).findings[0].id
    rule(workspace, id)
    assert rule(workspace, id).batch is None
    assert "corrects" in rule(workspace, id, "confirmed").sentence
    page = workspace.state().page_findings[id]
    assert not page.suppressed
    assert [ruling.decision for ruling in page.rulings] == ["false_alarm", "confirmed"]


@pytest.mark.parametrize("as_a_change", [False, True], ids=["now", "as format 0005 stored it"])
def test_two_rulings_on_one_day_are_both_kept_each_under_its_own_name(workspace, as_a_change):
    ann, bo = (User(id=name, name=name, role="reviewer") for name in ("Ann", "Bo"))
    id = audited(workspace, "v1", FEE).findings[0].id
    first = store(workspace, Ruling(finding=id, decision="false_alarm", note="It is tax"), ann, "console").batch
    if as_a_change:
        entry = workspace.state().ledger.entries[-1]
        with workspace.record.write(bo.author("console")) as batch:
            changes = entry.changes | {"decision": "confirmed", "reviewer": "Bo", "note": None}
            batch.append(Review.kind, entry.subject, changes, workspace.today)
    else:
        store(workspace, Ruling(finding=id, decision="confirmed"), bo, "console")

    def rulings(opened):
        return [(one.reviewer, one.decision, one.note) for one in opened.state().page_findings[id].rulings]

    with later(workspace, "2026-10-01") as reopened:
        assert (
            rulings(workspace) == rulings(reopened) == [("Ann", "false_alarm", "It is tax"), ("Bo", "confirmed", None)]
        )
    activity = [(one.by, one.what.split(" on ")[0]) for one in newest_first(workspace.state().ledger)]
    assert activity[:2] == [("Bo", "Confirmed"), ("Ann", "False alarm")]
    undo(workspace, first, ann, "console")
    assert rulings(workspace) == [("Bo", "confirmed", None)]
    assert workspace.record.verify().ok


@pytest.mark.parametrize("decision", ["confirmed", "accepted"])
def test_a_ruling_on_an_old_version_leaves_the_one_on_the_current_evidence(workspace, decision):
    id = audited(workspace, "v1", FEE).findings[0].id
    audited(workspace, "v2", replace(FEE, amounts=("INR 99.00",)))
    rule(workspace, id, "accepted", note="Agreed at 99")
    assert "v2 shows other evidence" in rule(workspace, id, decision, version="v1", note="At 49").sentence
    old, new = (audit.everything[0] for audit in workspace.state().sites["shop"].versions)
    assert (old.ruling.note, new.ruling.note, new.suppressed, len(new.rulings)) == ("At 49", "Agreed at 99", True, 2)


def test_what_is_now_only_suspected_keeps_its_ruling_and_is_ruled_on_apart(workspace):
    id = audited(workspace, "v1", FEE).findings[0].id
    rule(workspace, id, "accepted")
    assert audited(workspace, "v2", replace(FEE, certainty="suspected")).suppressed
    rule(workspace, id, note="It is honest now")
    rule(workspace, id, "confirmed", version="v1", note="It was not then")
    old, new = (audit.everything[0] for audit in workspace.state().sites["shop"].versions)
    assert (old.ruling.note, new.ruling.note, new.suppressed) == ("It was not then", "It is honest now", True)


def test_an_acceptance_that_was_overruled_does_not_return_with_its_amount(workspace):
    id = audited(workspace, "v1", FEE).findings[0].id
    rule(workspace, id, "accepted")
    audited(workspace, "v2", replace(FEE, amounts=("INR 99.00",)))
    rule(workspace, id, "confirmed")
    assert not audited(workspace, "v3", FEE).suppressed


def test_a_report_has_nothing_of_another_shop(workspace):
    rule(workspace, audited(workspace, "v1", FEE, site="rival").findings[0].id, note="Their lawyers said so")
    rule(workspace, audited(workspace, "v1", sighting("levy")).findings[0].id, note="Ours")
    report = audit_report(workspace.state(), audited(workspace, "v2", FEE), workspace.record.screenshot)
    assert ("rival" in report, "lawyers" in report, "Precedent</dt><dd>“levy”" in report) == (False, False, True)


def test_an_id_resolves_after_its_run_is_superseded(workspace):
    id = audited(workspace, "v1", FEE).findings[0].id
    audited(workspace, "v1")
    rule(workspace, id)
    assert [finding.id for finding in audited(workspace, "v2", FEE).suppressed] == [id]


@pytest.mark.parametrize(
    ("quote", "suppressed"),
    [
        ("Service fee ₹49", 1),
        ("service  FEE 49.00", 1),
        ("Service fee", 0),
        ("Service fee ₹39", 0),
        ("fee", 0),
        ("Packing fee ₹49", 0),
    ],
)
def test_an_imported_review_suppresses_what_it_quotes(workspace, quote, suppressed):
    put(workspace, Review, site="Shop", pattern="hidden_fee", quote=quote, date="2026-01-01", decision="accepted")
    assert len(audited(workspace, "v1", FEE).suppressed) == suppressed
    assert not audited(workspace, "v2", replace(FEE, quote="Service fee ₹99", amounts=("INR 99.00",))).suppressed


def test_a_ruling_must_cover_a_device_that_was_not_checked_again(workspace):
    rule(workspace, audited(workspace, "v1", FEE).findings[0].id, "accepted")
    audited(workspace, "v2", replace(FEE, amounts=("INR 499.00",)), device="mobile")
    assert "INR 499.00" in audited(workspace, "v3", FEE).findings[0].raised_again
    assert audited(workspace, "v3", device="mobile").suppressed


def test_a_ruling_binds_to_the_finding_as_it_is_shown(workspace):
    audited(workspace, "v2", replace(SALE, certainty="observed"))
    id = audited(workspace, "v2", SALE, device="mobile").findings[0].id
    audited(workspace, "v1", replace(SALE, deadline=None))
    rule(workspace, id)
    assert workspace.state().page_findings[id].suppressed


def test_a_reviewers_name_is_corrected_by_the_next_export_and_a_second_reviewer_is_added(workspace):
    def imported(*reviewers):
        rows = "".join(f"Shop,hidden_fee,Service fee,2026-01-01,accepted,{name}\n" for name in reviewers)
        import_files(workspace, [Upload("reviews.csv", f"site,pattern,quote,date,decision,reviewer\n{rows}".encode())])
        return [review.reviewer for review in workspace.state().all(Review)]

    assert imported("") == [None]
    assert imported("Ann Vael") == ["Ann Vael"]
    assert imported("Bo Reed", "Ann Vael") == ["Ann Vael", "Bo Reed"]
    assert imported("Bo Reed", "Ann Vale") == ["Ann Vale", "Bo Reed"]


def test_importing_our_own_export_of_rulings_adds_none(workspace):
    rule(workspace, audited(workspace, "v1", FEE).findings[0].id)
    exported = b"".join(export_csv(Review.kind, [(workspace.state(), workspace.state().all(Review))]))
    import_files(workspace, [Upload("reviews.csv", exported)])
    assert len(workspace.state().all(Review)) == 1
