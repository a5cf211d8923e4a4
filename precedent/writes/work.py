"""Writes about findings, remediations and who owns them."""

from datetime import date
from typing import Any

from precedent.errors import PrecedentError
from precedent.readiness.facts import is_production
from precedent.record.kinds import (
    OPEN_STATUSES,
    Control,
    Finding,
    Item,
    Note,
    Person,
    Remediation,
    Severity,
    Status,
    System,
    Work,
    fold,
)
from precedent.state import State
from precedent.words import day, listed, shortened
from precedent.writes.fields import a_date, a_past_date, a_person, known, next_id, one_of, required
from precedent.writes.requests import Change, Fact, Write

SEVERITIES: dict[str, Severity] = {"critical": "critical", "high": "high", "medium": "medium", "low": "low"}
STATUSES: dict[str, Status] = {
    **dict.fromkeys(("open", "reopened"), "open"),
    **dict.fromkeys(("in_progress", "started"), "in_progress"),
    **dict.fromkeys(("closed", "done", "fixed", "resolved", "complete", "completed"), "closed"),
}
_ENVIRONMENTS = {"prod": "production", "live": "production", "dev": "development"}


def named(state: State, item: Item) -> str:
    """Enough to know the item by with no conversation around it."""
    system = None if isinstance(item, System) else state.system_of(item)
    title = shortened(item.label, 80) if item.label != item.ref else None
    detail = ", ".join(part for part in (title, system) if part)
    return f"{item.noun} {item.ref}" + (f" ({detail})" if detail else "")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def new_finding(state: State, fact: Fact) -> Write:
    if state.get(Finding, fact.subject.strip()):
        return _update(state, fact, [known(state, fact.subject, "subject", Finding)])
    title = required(fact.title or fact.note, "title", "what was found, in a sentence")
    control = known(state, fact.control, "control", Control) if fact.control else None
    written = required(fact.system or (control and control.system) or "", "system", "the system that the finding is on")
    system = state.get(System, written)
    fields: dict[str, Any] = {"title": title, "system": system.id if system else written}
    raised_on = a_past_date(fact.date, state)
    for twin in state.all(Finding):
        if twin.raised_on == raised_on and (twin.title, twin.system) == (title, fields["system"]) and not fact.subject:
            return _update(state, fact, [twin])
    id = fact.subject.strip() or next_id(state, Finding, "F")
    warnings: tuple[str, ...] = () if system or not state.all(System) else (f"{written} is not a known system.",)
    said = [f"finding {id} ({title}) was raised on {fields['system']} on {day(raised_on)}"]
    if fact.severity:
        fields["severity"] = one_of(fact.severity, "severity", SEVERITIES)
        said.append(f"severity {fields['severity']}")
    if fact.owner:
        fields["owner"], doubts = _new_owner(state, fact.owner)
        warnings += doubts
        said.append(f"owner {fields['owner']}")
    if due := a_date(fact.due, "due"):
        fields["due"] = due
        said.append(f"due {day(due)}")
    fields |= {"id": id, "raised_on": raised_on, "status": "open", "control": control and control.id}
    changes = (Change(Finding.kind, fields), *_note(state, fact.note if fact.title else "", id))
    return Write(changes=changes, sentence=sentence(", ".join(said)), about=((Finding.kind, id),), warnings=warnings)


def remediation_update(state: State, fact: Fact) -> Write:
    work: Work = known(state, fact.subject, "subject", Finding, Remediation)
    if not any((fact.status, fact.due, fact.owner, fact.environment, fact.severity, fact.note)):
        raise PrecedentError(
            f"nothing is said to have changed about {work.id}; give its status, due, owner or environment"
        )
    if isinstance(work, Finding) and fact.environment:
        fixes = state.remediations_of(work)
        if len(fixes) != 1:
            which = f"one of {listed(fix.id for fix in fixes)}" if fixes else "a remediation, and it has none"
            raise PrecedentError(f"an environment belongs to a remediation, and {work.id} is a finding; give {which}")
        work = fixes[0]
    return _update(state, fact, [work])


def owner_change(state: State, fact: Fact) -> Write:
    required(fact.owner, "owner", "the new owner's name")
    subject = required(fact.subject, "subject", "the id of what changes hands, or the person who hands everything over")
    kinds = (Finding, Remediation, Control, System)
    if not any(state.get(kind, subject) for kind in kinds) and (person := state.get(Person, subject)):
        items = state.owned_by(person)
        if not items:
            raise PrecedentError(f"{person.name} owns nothing that is open; give the id of what changes hands")
        return _update(state, Fact(owner=fact.owner, date=fact.date), items)
    return _update(state, fact, [known(state, subject, "subject", *kinds)])


def departure(state: State, fact: Fact) -> Write:
    name, _ = a_person(state, fact.subject or fact.owner, "subject")
    person, left_on = state.get(Person, name), a_date(fact.date, "date") or state.as_of
    before = person.left_on if person else None
    if before and not fact.date and before <= left_on:
        left_on = before
    return Write(
        changes=() if before == left_on else (Change(Person.kind, {"name": name, "left_on": left_on}),),
        sentence=f"{name} {'left' if left_on <= state.as_of else 'leaves'} on {day(left_on)}.",
        about=((Person.kind, name),),
        relaxes=(f"{name} left {left_on}",) if before and before < left_on else (),
        warnings=() if person else (f"{name} was not in the people list, and has been added.",),
    )


def _new_owner(state: State, name: str) -> tuple[str, tuple[str, ...]]:
    owner, warnings = a_person(state, name, "owner")
    if (gone := state.departed(owner)) and gone.left_on:
        raise PrecedentError(f"{owner} left on {day(gone.left_on)}; give an owner who is still here")
    return owner, warnings


def _note(state: State, text: str, about: str) -> tuple[Change, ...]:
    full = f"{about}: {text.strip()}"
    if not text.strip() or state.ledger.by_key(Note, fold(full)):
        return ()
    return (Change(Note.kind, {"text": full, "date": state.as_of, "category": "update", "about": about}),)


def _update(state: State, fact: Fact, items: list[Item]) -> Write:
    since = a_past_date(fact.date, state)
    wanted: dict[str, Any] = {}
    warnings: tuple[str, ...] = ()
    if fact.owner:
        wanted["owner"], warnings = _new_owner(state, fact.owner)
    if due := a_date(fact.due, "due"):
        wanted["due"] = due
    if fact.status:
        wanted["status"] = one_of(fact.status, "status", STATUSES)
    if fact.severity:
        wanted["severity"] = one_of(fact.severity, "severity", SEVERITIES)
    if environment := fold(fact.environment):
        wanted["environment"] = _ENVIRONMENTS.get(environment, environment)

    first = items[0]
    if foreign := [name for name in wanted if not hasattr(first, name)]:
        raise PrecedentError(f"{first.noun} {first.ref} has no {listed(foreign)}; leave that out")
    page = state.page_findings.get(first.ref) if isinstance(first, Finding) else None
    if page and page.sighting.by == "browser" and wanted.get("status") == "closed":
        raise PrecedentError(
            f"{page.id} closes when an audit sees it gone; audit the version that fixes it, or rule on it"
        )

    targets = [(item, wanted) for item in items]
    if len(items) == 1 and isinstance(first, Work):
        targets += _carried_along(state, first, wanted)
    changes, relaxes = [], []
    for item, values in targets:
        fields = {name: value for name, value in values.items() if getattr(item, name) != value}
        relaxes += [
            f"{item.ref} {name} {value} from {since}"
            for name, value in fields.items()
            if _eases(state, item, name, value)
        ]
        if "status" in fields:
            fields |= {"status_text": None, "closed_on": since if fields["status"] == "closed" else None}
        if fields:
            # What a later entry says would hide a change dated before it, so the change holds from that entry.
            said = [
                entry.effective for entry in state.entries(item) if entry.effective and entry.changes.keys() & fields
            ]
            effective = min(state.as_of, max([since, *said]))
            changes.append(
                Change(item.kind, fields if item.uid else {"id": item.ref, **fields}, item.uid or None, effective)
            )
    if due and due < state.as_of:
        warnings += (f"{day(due)} has already passed.",)

    told = [_told(state, first, wanted, since, [item.ref for item in items[1:]])] if wanted else []
    for item, values in targets[len(items) :]:
        told.append(f"So is its remediation {item.ref}." if values == wanted else _told(state, item, values, since, []))
    if fact.note.strip():
        told.append(sentence(f"note on {first.ref if wanted else named(state, first)}: {fact.note.strip()}"))
    return Write(
        changes=(*changes, *_note(state, fact.note, first.ref)),
        sentence=" ".join(told) or sentence(named(state, first)),
        about=tuple((item.kind, item.ref) for item, _ in targets),
        relaxes=tuple(relaxes),
        warnings=warnings,
    )


def _carried_along(state: State, work: Work, wanted: dict[str, Any]) -> list[tuple[Item, dict[str, Any]]]:
    """A finding handed over or given a new date takes along its open remediations that had the same owner or date."""
    if not isinstance(work, Finding):
        return []
    along: list[tuple[Item, dict[str, Any]]] = []
    fixes = [fix for fix in state.remediations_of(work) if state.is_open(fix)]
    for fix in fixes:
        values = {}
        if (
            "owner" in wanted
            and fix.owner != wanted["owner"]
            and (fix.owner in (None, work.owner) or state.departed(fix.owner))
        ):
            values["owner"] = wanted["owner"]
        if (
            "due" in wanted
            and fix.due != wanted["due"]
            and (fix.due == work.due or (work.due is None and len(fixes) == 1))
        ):
            values["due"] = wanted["due"]
        along += [(fix, values)] if values else []
    return along


def _eases(state: State, item: Item, name: str, value: Any) -> bool:
    before = getattr(item, name)
    if name == "owner":
        return not before or state.departed(before) is not None
    if name == "due":
        return before is not None and value > before
    if name == "severity":
        return value == "low" or (before is not None and list(SEVERITIES).index(value) > list(SEVERITIES).index(before))
    if name == "status":
        return value not in OPEN_STATUSES or before not in OPEN_STATUSES
    return is_production(value)


def _told(state: State, item: Item, values: dict[str, Any], since: date, others: list[str]) -> str:
    said = []
    for name, value in values.items():
        before = getattr(item, name)
        if name == "owner":
            was = f" (it was {before})" if before and before != value else ""
            said.append(f"{'are' if others else 'is'} owned by {value}{was}")
        elif name == "due":
            said.append(f"is due on {day(value)}" + (f" (it was {day(before)})" if before and before != value else ""))
        else:
            forms = {"status": "is {}", "severity": "has severity {}", "environment": "is in {}"}
            said.append(forms[name].format(value.replace("_", " ")))
    subject = listed([item.ref, *others], 20) if others else named(state, item)
    return sentence(f"{subject} {listed(said)}, from {day(since)}")
