"""Rules about findings and remediations."""

from collections.abc import Iterator
from operator import attrgetter

from precedent.language.prose import count, day, listed
from precedent.readiness.candidates import closed_for_a_finding_of_the_last, not_ended
from precedent.readiness.facts import (
    FIX_MATTERS_DAYS,
    coming_due,
    departures,
    is_doubtful,
    promise,
    staying_owners,
    unverified,
)
from precedent.readiness.gap import Objection
from precedent.readiness.rules.each import each
from precedent.readiness.scope import Occasion
from precedent.readiness.wording import given
from precedent.record.kinds import Control, Finding, Remediation, Work
from precedent.state.owners import leavers


def _since(finding: Finding) -> str:
    return f"has been open since {day(finding.raised_on)}" if finding.raised_on else "is open"


@each(Finding, if_open=True)
def open_finding(on: Occasion, finding: Finding) -> Iterator[Objection]:
    page = on.state.page_findings.get(finding.id)
    if page and page.is_established:
        clause = f"was {'observed' if page.sighting.certainty == 'observed' else 'confirmed'} in {page.seen_in}"
        clause += given("", page.where)
        clause += f", and its page was not checked in {page.version}" if page.status == "not_checked" else ""
        clause += given("; it is raised again because", page.raised_again)
        yield finding, clause + coming_due(on.state, finding), *page.rulings[-1:]
    elif not page and finding.severity in ("critical", "high"):
        yield finding, _since(finding)


@each(Finding, if_open=True)
def regression(on: Occasion, finding: Finding) -> Iterator[Objection]:
    if (page := on.state.page_findings.get(finding.id)) and page.is_back:
        fixed = f"it was fixed in {page.fixed_in}" if page.fixed_in else "it had gone on one device"
        yield finding, f"is a regression (back after {fixed})"


@each(Finding, if_open=True)
def acceptance_expired(on: Occasion, finding: Finding) -> Iterator[Objection]:
    if (acceptances := on.state.acceptances(finding)) and (ended := acceptances[-1].expires_on):
        by = given(" by", acceptances[-1].accepted_by)
        yield finding, f"had its risk accepted{by}, but that ran out on {day(ended)}", acceptances[-1]


@each(Finding, Remediation, Control, if_open=True)
def owner_left(on: Occasion, item: Work | Control) -> Iterator[Objection]:
    if not (gone := leavers(on.state, item.owner)):
        return
    if staying := staying_owners(on.state, item.owner):
        yield item, f"has been left to {listed(staying)} since {departures(gone)}", *gone
    else:
        yield item, f"has had no owner since {departures(gone)}", *gone


@each(Remediation, could=closed_for_a_finding_of_the_last(FIX_MATTERS_DAYS))
def fix_unverified(on: Occasion, fix: Remediation) -> Iterator[Objection]:
    if fix.closed_on and (doubt := unverified(on.state, fix)):
        yield fix, f"was closed on {day(fix.closed_on)}, but {doubt}"


@each(Finding, Remediation, if_open=True, order=attrgetter("due"))
def overdue(on: Occasion, work: Work) -> Iterator[Objection]:
    if work.due and work.due < on.state.as_of:
        yield work, promise(on.state, work)


@each(Finding, Remediation, if_open=True)
def no_owner(on: Occasion, work: Work) -> Iterator[Objection]:
    if not work.owner and not is_doubtful(on.state, work):
        yield work, "has no owner"


@each(Finding, Remediation, if_open=True)
def no_due_date(on: Occasion, work: Work) -> Iterator[Objection]:
    if not work.due and not is_doubtful(on.state, work):
        yield work, "has no due date"


@each(Finding, if_open=True)
def other_open_finding(on: Occasion, finding: Finding) -> Iterator[Objection]:
    if finding.severity not in ("critical", "high") and finding.id not in on.state.page_findings:
        yield finding, _since(finding) + ("" if finding.severity else " with no severity given")


@each(Finding, Remediation, if_open=True)
def slipped(on: Occasion, work: Work) -> Iterator[Objection]:
    if len(work.dues) > 2 and work.slips >= 2:
        yield work, f"has slipped {count(work.slips, 'time')}, from {day(work.dues[0])} to {day(work.dues[-1])}"


@each(Finding, could=not_ended)
def acceptance_lapses(on: Occasion, finding: Finding) -> Iterator[Objection]:
    if finding.status in ("closed", "dismissed") or not (live := on.state.live_acceptance(finding)):
        return
    if live.expires_on is None:
        yield finding, "has its risk accepted with no end date", live
    elif on.audit and live.expires_on < on.audit.date:
        yield finding, f"has its risk accepted only through {day(live.expires_on)}, which is before the audit", live
