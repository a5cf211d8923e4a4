from datetime import date

import pytest
from playwright.sync_api import expect

from precedent.readiness import assess
from precedent.record.kinds import Audit, Finding, Note
from tests.console.visiting import read, texts
from tests.support.items import put
from tool_service.console.trend import trend


def test_replaying_a_day_keeps_the_audit_and_says_what_has_changed(console):
    workspace = console.workspace
    put(workspace, Audit, id="A-past", date="2026-06-01")
    put(workspace, Audit, id="A-next", date="2026-10-09")
    put(
        workspace, Finding, id="F-old", severity="high", raised_on="2026-01-01", status="closed", closed_on="2026-07-01"
    )
    put(workspace, Finding, id="F-new", severity="high", raised_on="2026-08-01")
    page = console.visitor().open("/readiness", as_of="2026-05-01")
    assert "A-next" in texts(page, ".call")[0] and "161 days left" in texts(page, ".call")[0]
    assert texts(page, "#blocking_gaps h3") == ["F-old"]
    gone, appeared = texts(page, "#since .pair > div")
    assert "F-old" in gone and "F-new" not in gone and "F-new" in appeared and "F-old" not in appeared
    known = console.visitor().open("/readiness", as_of="2026-05-01", known=1, audit="*")
    assert texts(known, "#verdict") == ["Cannot tell"]


def test_the_chart_agrees_with_the_verdict_on_each_day(demo):
    today = demo.workspace.state()
    while not (drawn := trend(today, today.next_audit())).complete:
        pass
    assert drawn.days[-1] == date(2026, 9, 29) and len(set(drawn.counts.values())) > 3
    for day in drawn.days[::4]:
        assert drawn.counts[day] == len(assess(demo.workspace.state(day), "AUD-2026-03").blocking_gaps)


def test_a_long_section_is_cut_and_can_be_paged_through(console):
    with console.workspace.record.write(console.workspace.owner.author("command")) as batch:
        for n in range(70):
            batch.put(Finding, {"id": f"F-{n}", "severity": "high"})
    visitor = console.visitor()
    page = visitor.open("/readiness")
    assert len(page.select("#blocking_gaps .story")) == 10
    first = visitor.open(page.select_one("#blocking_gaps .pager a")["href"])
    second = visitor.open(first.select_one("[rel=next]")["href"])
    assert len({*texts(first, ".story h3"), *texts(second, ".story h3")}) == 70


@pytest.mark.browser
def test_a_large_record_gets_its_page_first_and_its_verdict_after(console, page):
    with console.workspace.record.write(console.workspace.owner.author("command")) as batch:
        batch.put(Finding, {"id": "F-1", "severity": "high"})
        for n in range(20_000):
            batch.append(Note.kind, f"n{n}", {"text": f"Note {n}"}, None)
    visitor = console.visitor()
    assert visitor.open("/readiness").select("[data-follows]")
    page.goto(console.link())
    page.goto(f"{console.url}/readiness")
    expect(page.locator("#verdict")).to_have_text("Not ready")
    expect(page.locator(".chart .bar")).to_have_count(14)


def test_a_bad_date_or_audit_is_a_page_that_says_so(demo):
    client = demo.visitor().client
    assert "is not a date" in read(client.get("/readiness?as_of=soon")).main.text
    assert "AUD-2026-03" in read(client.get("/readiness?audit=nope")).main.text
