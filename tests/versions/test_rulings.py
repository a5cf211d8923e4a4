import pytest
from msgspec.structs import replace

from precedent.record.kinds import Review
from precedent.versions.precedents import precedents
from precedent.workspace import Workspace
from precedent.writes.requests import Ruling
from precedent.writes.store import store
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
    assert [entry.changes["decision"] for entry in workspace.state().entries(page.ruling)] == [
        "false_alarm",
        "confirmed",
    ]


def test_an_id_resolves_after_its_run_is_superseded(workspace):
    id = audited(workspace, "v1", FEE).findings[0].id
    audited(workspace, "v1")
    rule(workspace, id)
    assert [finding.id for finding in audited(workspace, "v2", FEE).suppressed] == [id]


@pytest.mark.parametrize(
    ("quote", "suppressed"),
    [("Service fee ₹49", 1), ("service  FEE", 1), ("Service fee ₹39", 0), ("fee", 0), ("Packing fee ₹49", 0)],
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
