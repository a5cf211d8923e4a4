"""Lists and counts of findings and remediations. The answer says which filters it applied."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from precedent.answers.cast import cast_of
from precedent.answers.dates import Period
from precedent.answers.lines import answer, bullets, either, line, named, owner_of, standing
from precedent.answers.question import Question
from precedent.answers.titles import titles_of
from precedent.conversation.desk import Answer
from precedent.readiness.facts import severity_of, unverified
from precedent.record.kinds import Audit, Finding, Item, Person, Remediation, System, Work
from precedent.state import State
from precedent.words import count, day, listed

SEVERITIES = ("critical", "high", "medium", "low")
SOON = timedelta(days=30)
FILTERS = (
    *("overdue", "due", "open", "closed", "dismissed", "in_progress", "no_owner", "no_due", "slipped", "unverified"),
    *("by_system", "by_owner", "by_severity", "by_status", "mine", "aged"),
)


class Filter(NamedTuple):
    says: str
    holds: Callable[[Work], object]
    is_scope: bool = False
    """It says which items are looked at, not what is asked of them."""


def is_active(state: State, work: Work) -> bool:
    """Open, and not a remediation whose finding's risk is accepted."""
    finding = state.finding_of(work) if isinstance(work, Remediation) else None
    return state.is_open(work) and not (finding and state.live_acceptance(finding))


def severities(question: Question) -> list[str]:
    said = [name for name in SEVERITIES if re.search(rf"(?<!not )\b{name}\b(?! level)", question.shape)]
    if said and question.asks("or_above"):
        return list(SEVERITIES[: SEVERITIES.index(said[-1]) + 1])
    if unwanted := [
        name for name in SEVERITIES if re.search(rf"(?:not|non|except|excluding) {name}\b", question.shape)
    ]:
        return [name for name in SEVERITIES if name not in unwanted]
    return said or (
        ["critical", "high"] if question.asks("serious") and not question.asks("by_system", "by_owner") else []
    )


def _status(question: Question, audit: Audit | None) -> Iterator[Filter]:
    state, today = question.state, question.state.as_of
    is_closed = question.asks("closed") and not question.asks("open", "due", "overdue", "any_status")
    is_raised = question.asks("raised") and (question.dates or audit or question.auditors)
    if question.asks("unverified"):
        yield Filter(
            "unverified or not in production", lambda work: isinstance(work, Remediation) and _is_unproven(state, work)
        )
    elif question.asks("dismissed"):
        yield Filter("dismissed", lambda work: work.status == "dismissed")
    elif question.asks("closed_late"):
        yield Filter(
            "closed late",
            lambda work: work.status == "closed" and work.due and work.closed_on and work.closed_on > work.due,
        )
    elif is_closed:
        period = question.period("back") or (
            Period(today - SOON, today) if question.asks("newest") and not question.asks("only_one") else None
        )
        yield Filter(
            f"closed {period or ''}".strip(),
            lambda work: work.status == "closed" and (not period or period.holds(work.closed_on)),
        )
    elif question.asks("not_overdue"):
        yield Filter(
            "open and not overdue", lambda work: is_active(state, work) and not (work.due and work.due < today)
        )
    elif question.asks("overdue"):
        days = int(found[1]) if (found := re.search(r"(?:than|over|least) (\d+) days", question.shape)) else 0
        says = "overdue" + (f" by more than {count(days, 'day')}" if days else "")
        yield Filter(says, lambda work: work.due and (today - work.due).days > days and is_active(state, work))
    elif question.asks("due") and not question.asks("no_due", "slipped"):
        coming = audit or (state.next_audit() if question.asks("audits") else None)
        window = question.period("ahead") or Period(today, coming.date if coming else today + SOON)
        yield Filter(f"due {window}", lambda work: window.holds(work.due) and is_active(state, work))
    elif question.asks("not_started"):
        yield Filter("open and not started", lambda work: work.status == "open" and is_active(state, work))
    elif question.asks("in_progress"):
        yield Filter("in progress", lambda work: work.status == "in_progress" and is_active(state, work))
    elif (question.asks("open") and not question.asks("by_status")) or not (
        is_raised
        or question.asks("any_status", "all_findings")
        or question.topic
        or (question.dates and question.asks("findings"))
    ):
        yield Filter("open", lambda work: is_active(state, work))
    if not is_closed and not question.asks("due") and (raised := question.period("back")):
        yield Filter(f"raised {raised}", lambda work: raised.holds(_began(work)))


def _is_unproven(state: State, fix: Remediation) -> bool:
    return bool(
        unverified(state, fix) or (is_active(state, fix) and fix.environment not in (None, "production", "prod"))
    )


def _began(work: Work) -> date | None:
    return work.raised_on if isinstance(work, Finding) else getattr(work, "opened_on", None)


def _filters(question: Question, audit: Audit | None) -> Iterator[Filter]:
    state, cast = question.state, cast_of(question.state)

    def raised_in(work: Work) -> Audit | None:
        finding = state.finding_of(work) if isinstance(work, Remediation) else work
        return state.get(Audit, getattr(finding, "audit", None))

    yield from _status(question, audit)
    if wanted := severities(question):
        yield Filter(f"of {either(wanted)} severity", lambda work: severity_of(state, work) in wanted, True)
    if question.asks("no_owner"):
        yield Filter("without an owner", lambda work: not work.owner or state.departed(work.owner))
    elif question.asks("left") and not question.people:
        yield Filter("owned by someone who has left", lambda work: state.departed(work.owner))
    if question.asks("no_due"):
        yield Filter("without a due date", lambda work: not work.due)
    if question.asks("slipped"):
        yield Filter("due later than first promised", lambda work: work.slips)
    if found := re.search(
        r"(?:older than|open (?:for )?(?:more than|over|longer than)) (\d+|a) (day|month|year)", question.shape
    ):
        age = int(found[1].replace("a", "1")) * {"day": 1, "month": 30, "year": 365}[found[2]]
        yield Filter(
            f"more than {count(age, 'day')} old", lambda work: (state.as_of - (_began(work) or state.as_of)).days > age
        )
    if systems := question.system_ids:
        yield Filter(f"on {either(systems)}", lambda work: state.system_of(work) in systems, True)
    if others := [item.ref for item in question.excluded if isinstance(item, Person | System)]:
        yield Filter(
            f"apart from those of {listed(others)}",
            lambda work: {state.system_of(work), cast.name(work.owner)}.isdisjoint(others),
            True,
        )
    auditors = [] if question.asks("owner", "owns") else question.auditors
    names = [person.name for person in question.people if state.auditor(person.name) not in auditors]
    if names := names or ([cast.name(question.desk.speaker.name) or ""] if question.asks("mine") else []):
        yield Filter(f"owned by {either(names)}", lambda work: cast.name(work.owner) in names, True)
    if audit and audit.date > state.as_of:
        covered = {system.id if (system := state.get(System, name)) else name for name in audit.systems}
        outside = {system.id for system in state.all(System)} - covered if covered else set()
        yield Filter(f"in the scope of {audit.id}", lambda work: state.system_of(work) not in outside, True)
    elif audit:
        yield Filter(f"from {named(audit)}", lambda work: raised_in(work) == audit, True)
    elif auditors:
        yield Filter(
            f"raised by {either(auditors)}",
            lambda work: (one := raised_in(work)) and state.auditor(one.auditor) in auditors,
            True,
        )
    if question.topic:
        fitting = {
            (item.kind, item.ref) for item in titles_of(state).match(question.roots, (Finding, Remediation)).items
        }
        says = f'about "{" ".join(question.topic)}"'
        yield Filter(
            says,
            lambda work: (work.kind, work.id) in fitting or (Finding.kind, getattr(work, "finding", "")) in fitting,
            True,
        )


def on_work(question: Question, audit: Audit | None = None) -> Answer:
    state = question.state
    kinds = [kind for kind in (Finding, Remediation) if kind in question.nouns]
    kinds = kinds or ([Finding] if question.asks("raised") else [Finding, Remediation])
    if question.asks("unverified") or (kinds == [Remediation] and not state.all(Remediation)):
        kinds = [Finding, Remediation]  # Many trackers keep both in one list.
    every: list[Work] = [work for kind in kinds for work in state.all(kind)]
    if not every and not (every := [*state.all(Remediation)]):
        return Answer(
            text="The record has no findings or remediations, so I cannot tell. Load them with `precedent import`."
        )
    filters = list(_filters(question, audit))
    scope, asked = [one for one in filters if one.is_scope], [one for one in filters if not one.is_scope]
    looked_at = [work for work in every if all(one.holds(work) for one in scope)]
    found = sorted((work for work in looked_at if all(one.holds(work) for one in asked)), key=_order(question))
    where, what = "".join(f" {one.says}" for one in scope), listed(one.says for one in asked)
    subject: list[Item] = [*question.people[:1], *question.systems[:1], *([audit] if audit else [])][:1]
    noun = either(kind.noun for kind in kinds)
    if not looked_at:
        return answer(state, [f"The record has no {noun}{where}."], subject)
    caveat = _caveat(question, looked_at, found)
    if not found:
        return answer(state, [f"No {noun}{where} is {what}.", *caveat], subject)
    opening = f"{_counted(found)}{where} {'is' if len(found) == 1 else 'are'} {what or 'in the record'}"
    if grouped := _groups(question, found):
        return answer(
            state, [f"{opening}:", *bullets(grouped, question.most, str), *caveat], subject, found[: question.most]
        )
    if not what and len(found) > 1:
        opening += f", {sum(state.is_open(work) for work in found):,} of them open"
    top = re.search(r"\b(?:top|first|the) (\d+)\b", question.shape)
    most = min(int(top[1]), 100) if top else 1 if question.asks("only_one") else question.most
    stories = _stories(state, found)
    if most == 1 and len(stories) > 1:
        opening, stories = (
            f"{opening}. The {'newest' if question.asks('newest') else 'oldest' if 'open' in what else 'first'} is",
            stories[:1],
        )
    lines = [f"{opening}:", *bullets(stories, most, lambda story: _story(state, story)), *caveat]
    shown = stories[:most]
    return answer(
        state, lines, [*subject, *(story[0] for story in shown)], [work for story in shown for work in story[1:4]]
    )


def _counted(found: Sequence[Work]) -> str:
    return listed(count(number, noun) for noun, number in sorted(Counter(work.noun for work in found).items()))


def _order(question: Question) -> Callable[[Work], tuple[int, ...]]:
    state, is_newest, is_by_date = question.state, question.asks("newest"), question.asks("overdue", "due")
    is_by_age = is_newest or (question.asks("oldest") and not is_by_date)

    def key(work: Work) -> tuple[int, ...]:
        if is_by_age:
            began = (work.closed_on if is_newest else None) or _began(work)
            return (began is None, (began or date.min).toordinal() * (-1 if is_newest else 1))
        severity, due = severity_of(state, work), (work.due or date.max).toordinal()
        rank = SEVERITIES.index(severity) if severity else 2
        return (
            (due, rank)
            if is_by_date
            else (not state.is_open(work), -(work.closed_on or date.min).toordinal(), rank, due)
        )

    return key


def _stories(state: State, found: Sequence[Work]) -> list[list[Work]]:
    """A remediation goes with its finding where both are listed."""
    findings = {work.id for work in found if isinstance(work, Finding)}
    stories: dict[tuple[str, str], list[Work]] = {}
    for work in found:
        finding = state.finding_of(work) if isinstance(work, Remediation) else None
        root = finding if finding and finding.id in findings else work
        story = stories.setdefault((root.kind, root.id), [root])
        story += [] if work is root else [work]
    return list(stories.values())


def _story(state: State, story: Sequence[Work]) -> str:
    first, *fixes = story
    text = line(state, first)
    if isinstance(first, Remediation) and (doubt := unverified(state, first)):
        text = f"{text[:-1]}, but {doubt}."
    elif isinstance(first, Remediation) and first.environment and state.is_open(first):
        text = f"{text[:-1]}; in {first.environment}."
    for fix in fixes[:3]:
        differs = standing(state, fix) if fix.due != first.due or fix.status == "closed" else owner_of(state, fix)
        text += f" So is its remediation {fix.id}" + ("." if differs in standing(state, first) else f" ({differs}).")
    return text + (f" So are {len(fixes) - 3:,} more." if len(fixes) > 3 else "")


def _groups(question: Question, found: Sequence[Work]) -> list[str]:
    state, cast = question.state, cast_of(question.state)
    keys: dict[str, Callable[[Work], str]] = {
        "by_system": lambda work: state.system_of(work) or "No system",
        "by_owner": lambda work: (
            (cast.name(work.owner) or "No owner") + (" (has left)" if state.departed(work.owner) else "")
        ),
        "by_status": lambda work: (
            "Open" if state.is_open(work) else "Risk accepted" if not work.closed_on else work.status.capitalize()
        ),
        "by_audit": lambda work: getattr(work, "audit", None) or "No audit",
        "by_severity": lambda work: (severity_of(state, work) or "unrated").capitalize(),
    }
    name = next((name for name in keys if question.asks(name)), None)
    if name is None and not (question.asks("counts") and len(found) > question.most):
        return []
    groups: dict[str, list[Work]] = {}
    for work in found:
        groups.setdefault(keys[name or "by_severity"](work), []).append(work)
    ranks = [severity.capitalize() for severity in SEVERITIES]
    ordered = sorted(
        groups.items(), key=lambda group: (ranks.index(group[0]) if group[0] in ranks else 4, -len(group[1]))
    )
    return [f"**{key}**: {len(members):,} ({listed((work.id for work in members), 5)})" for key, members in ordered]


def _caveat(question: Question, looked_at: Sequence[Work], found: Sequence[Work]) -> list[str]:
    """What the list would otherwise hide."""
    state, said = question.state, []
    active = [work for work in looked_at if is_active(state, work)]
    if question.asks("overdue", "due") and not question.asks("no_due"):
        late = [work for work in active if work.due and work.due < state.as_of]
        if late and not question.asks("overdue") and not (found and found[0].due and found[0].due < state.as_of):
            said.append(f"Already overdue: {listed((work.id for work in late), 5)}.")
        coming = min(
            (work for work in active if work.due and work.due >= state.as_of),
            key=lambda work: str(work.due),
            default=None,
        )
        if not found and coming and coming.due:
            said.append(f"The next due is {coming.id}, on {day(coming.due)}.")
        if undated := [work.id for work in active if not work.due]:
            said.append(
                f"{count(len(undated), 'open item')} {'has' if len(undated) == 1 else 'have'} no due date: {listed(undated, 5)}."
            )
    elif (question.asks("open") or not question.asks("closed")) and not question.asks(
        "dismissed", "raised", "no_owner", "no_due", "slipped", "unverified", "left", "any_status"
    ):
        accepted = [
            work.id
            for work in looked_at
            if isinstance(work, Finding) and not work.closed_on and state.live_acceptance(work)
        ]
        if accepted := [id for id in accepted if all(work.id != id for work in found[:1000])]:
            said.append(f"Not counted, as the risk is accepted: {listed(accepted, 5)}.")
    return ["", " ".join(said)] if said else []
