"""Writes about controls, audits, evidence and what auditors want."""

from datetime import date
from typing import Any

from precedent.errors import PrecedentError
from precedent.readiness.facts import PREFERENCE
from precedent.record.entry import as_stored
from precedent.record.kinds import Audit, Control, ControlTest, Evidence, EvidenceRuling, Item, Note, System
from precedent.record.subject import merged
from precedent.state import State
from precedent.words import day, listed
from precedent.writes.fields import a_date, a_past_date, known, next_id, one_of, parts, required
from precedent.writes.requests import Change, Fact, Write
from precedent.writes.work import named, sentence

_RESULTS = {"pass": "pass", "passed": "pass", "fail": "fail", "failed": "fail"}
_DECISIONS = {"accepted": "accepted", "rejected": "rejected", "refused": "rejected"}


def if_new(state: State, kind: type[Item], fields: dict[str, Any]) -> tuple[Change, ...]:
    """A change that sets the fields that are given, unless the record already has them."""
    given = {name: value for name, value in fields.items() if value}
    subject = state.ledger.find(kind, given)
    if subject and as_stored(given).items() <= merged(subject.entries).items():
        return ()
    return (Change(kind.kind, given),)


def control_test(state: State, fact: Fact) -> Write:
    control = known(state, fact.subject or fact.control, "subject", Control)
    result, tested_on = one_of(fact.result or fact.status, "result", _RESULTS), a_past_date(fact.date, state)
    by = f" by {fact.owner}" if fact.owner else ""
    fields = {"control": control.id, "tested_on": tested_on, "result": result, "tester": fact.owner}
    return Write(
        changes=if_new(state, ControlTest, fields),
        sentence=sentence(f"{named(state, control)} was tested{by} on {day(tested_on)}, and {result}ed"),
        about=((Control.kind, control.id),),
        relaxes=(f"{control.id} passed {tested_on}",) if result == "pass" else (),
    )


def audit(state: State, fact: Fact) -> Write:
    before = state.get(Audit, fact.subject.strip())
    on = a_date(fact.date or fact.due, "date") or (before.date if before else None)
    if on is None:
        raise PrecedentError("date is missing; give the audit's date as YYYY-MM-DD")
    auditor = state.auditor(fact.auditor) or fact.auditor.strip() or (before.auditor if before else None)
    written = [fact.system.strip()] if state.get(System, fact.system.strip()) else parts(fact.system.replace(",", ";"))
    systems = tuple(system.id if (system := state.get(System, name)) else name for name in written)
    if not (before or fact.subject):
        before = next((known for known in state.all(Audit) if (known.date, known.auditor) == (on, auditor)), None)
    id = before.id if before else fact.subject.strip() or next_id(state, Audit, "A")
    fields = {"id": id, "title": fact.title.strip(), "auditor": auditor, "date": on, "systems": systems}
    if before and before.ends_on:
        fields["ends_on"] = before.ends_on + (on - before.date)
    systems = systems or (before.systems if before else ())
    title, by = f" ({fact.title.strip()})" if fact.title.strip() else "", f" by {auditor}" if auditor else ""
    return Write(
        changes=if_new(state, Audit, fields),
        sentence=f"Audit {id}{title}{by} is on {day(on)}, and covers {listed(systems) or 'the whole record'}.",
        about=((Audit.kind, id),),
        # Any audit can narrow what "the next audit" covers.
        relaxes=(f"audit {before.id if before else 'new'} {on} {auditor} {sorted(systems)}",),
        warnings=tuple(f"{name} is not a known system." for name in systems if not state.get(System, name)),
    )


def evidence(state: State, fact: Fact) -> Write:
    replaced = state.get(Evidence, fact.subject.strip())
    title = required(fact.title, "title", "what the evidence shows")
    format = required(fact.format, "format", "its form, such as screenshot, log or signed statement")
    written = (
        fact.control or (replaced and replaced.control) or (fact.subject if state.get(Control, fact.subject) else "")
    )
    control = known(state, written, "control", Control) if written else None
    on = a_past_date(fact.date, state)
    same = (item for item in state.all(Evidence) if (item.title, item.format, item.prepared_on) == (title, format, on))
    own_id = "" if replaced or state.get(Control, fact.subject) else fact.subject.strip()
    id = own_id or next((item.id for item in same), None) or next_id(state, Evidence, "E")
    fields = {"id": id, "title": title, "format": format, "control": control and control.id, "prepared_on": on}
    changes = if_new(state, Evidence, fields)
    text = f"evidence {id} ({title}), as {format}, was prepared on {day(on)}" + (
        f" for {named(state, control)}" if control else ""
    )
    if replaced and replaced.id != id:
        changes += if_new(state, Evidence, {"id": replaced.id, "superseded_by": id})
        text += f", and replaces {replaced.id}"
    return Write(
        changes=changes,
        sentence=sentence(text),
        about=((Evidence.kind, id),),
        relaxes=(f"{replaced.id} superseded",) if replaced else (),
    )


def _auditor(state: State, fact: Fact) -> tuple[str, tuple[str, ...]]:
    name = required(fact.auditor or fact.subject, "auditor", "the auditor's name")
    auditor = state.auditor(name)
    return auditor or name, () if auditor else (f"No audit in the record is by {name}.",)


def evidence_ruling(state: State, fact: Fact) -> Write:
    auditor, warnings = _auditor(state, fact)
    item = state.get(Evidence, fact.subject.strip())
    format = required(
        fact.format or (item and item.format) or "", "format", "the form of evidence ruled on, such as screenshot"
    )
    decision, on = one_of(fact.result or fact.status, "result", _DECISIONS), a_past_date(fact.date, state)
    topic, wants = fact.title.strip(), parts(fact.note)
    fields = {"auditor": auditor, "date": on, "format": format, "decision": decision, "topic": topic, "wants": wants}
    text = f"{auditor} {decision} {format} as evidence" + (f" of {topic}" if topic else "") + f" on {day(on)}"
    return Write(
        changes=if_new(state, EvidenceRuling, fields),
        sentence=sentence(text + (f", and wants {listed(wants)}" if wants else "")),
        relaxes=(f"{auditor} accepted {format.casefold()} on {on}",) if decision == "accepted" else (),
        warnings=warnings,
    )


def auditor_preference(state: State, fact: Fact) -> Write:
    auditor, warnings = _auditor(state, fact)
    wish = required(fact.note or fact.title, "note", "what the auditor wants or prefers")
    text = sentence(wish if auditor.casefold() in wish.casefold() else f"{auditor}'s preference: {wish}")
    fields = {"text": text, "date": a_past_date(fact.date, state), "category": PREFERENCE, "about": auditor}
    return Write(changes=if_new(state, Note, fields), sentence=text, warnings=warnings)


def policy_change(state: State, fact: Fact) -> Write:
    ref = fact.control or (fact.subject if state.get(Control, fact.subject.strip()) else "")
    control = known(state, ref, "control", Control) if ref else None
    what = (fact.note or fact.title).strip()
    on = a_date(fact.date, "date") or state.as_of
    if control is None:
        what = required(what, "note", "what changed, or as subject the control whose requirement changed")
        text = sentence(
            f"policy change on {day(on)}" + (f" ({fact.subject.strip()})" if fact.subject else "") + f": {what}"
        )
    else:
        text = sentence(
            f"the requirement of {named(state, control)} changed on {day(on)}" + (f": {what}" if what else "")
        )
    about = control.id if control else fact.subject.strip()
    changes = if_new(
        state, Note, {"text": text, "date": min(on, state.as_of), "category": "policy change", "about": about}
    )
    changes += _requirement_changed(state, control, on) if control else ()
    return Write(
        changes=changes,
        sentence=text,
        about=((Control.kind, control.id),) if control else (),
        warnings=() if control else ("No control was named, so none is marked for re-testing.",),
    )


def _requirement_changed(state: State, control: Control, on: date) -> tuple[Change, ...]:
    """The log keeps changes in the order of their dates, so that one told late hides none that is already known."""
    given = (entry.changes.get("requirement_changed_on") for entry in state.entries(control))
    dates = [date.fromisoformat(value) for value in given if value]
    if on in dates[-2:]:
        return ()
    later = [last for last in dates[-1:] if last > on]
    if later and later[0] > state.as_of and (current := control.requirement_changed_on) and on < current < later[0]:
        later.insert(0, current)
    return tuple(Change(Control.kind, {"requirement_changed_on": value}, control.uid) for value in (on, *later))
