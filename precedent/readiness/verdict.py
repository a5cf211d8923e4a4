"""Running the rules, and the verdict that follows from them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from typing import Any, Literal

from msgspec import structs

from precedent.language.prose import count, listed
from precedent.readiness.actions import actions, weighed
from precedent.readiness.carried import Found, found_afresh, found_on
from precedent.readiness.facts import severity_of
from precedent.readiness.gap import Gap, as_gap
from precedent.readiness.rules import RULES, Rule, name_of
from precedent.readiness.scope import Scope
from precedent.record.kinds import Audit, Tracker
from precedent.state import State
from precedent.state.lookup import audit_named
from precedent.state.requests import read_whole

Verdict = Literal["ready", "at_risk", "not_ready", "cannot_tell"]
SECTIONS = {
    "blocking_gaps": "Blocking gaps",
    "overdue_remediations": "Overdue remediations",
    "controls_due": "Controls due for re-testing",
    "auditor_preferences": "Auditor preferences",
    "next_steps": "Next steps",
}
_MOST_NAMED = 3


@dataclass(frozen=True, kw_only=True)
class Readiness:
    verdict: Verdict
    reason: str
    audit: Audit | None
    as_of: date
    known_at: date | None
    systems: tuple[str, ...]
    blocking_gaps: tuple[Gap, ...]
    overdue_remediations: tuple[Gap, ...]
    controls_due: tuple[Gap, ...]
    auditor_preferences: tuple[Gap, ...]
    next_steps: tuple[Gap, ...]

    @property
    def sections(self) -> Mapping[str, tuple[Gap, ...]]:
        return {name: getattr(self, name) for name in SECTIONS}

    @property
    def blocking(self) -> int:
        return gap_count(self.blocking_gaps)

    @property
    def is_after_the_audit(self) -> bool:
        """The verdict is then on the audit's scope at a later day, and says nothing of how the audit went."""
        return self.audit is not None and max(self.audit.date, self.audit.ends_on or self.audit.date) < self.as_of

    def as_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "reason": self.reason,
            "audit": self.audit.id if self.audit else None,
            "audit_date": self.audit.date.isoformat() if self.audit else None,
            "auditor": self.audit.auditor if self.audit else None,
            "as_of": self.as_of.isoformat(),
            "known_at": self.known_at.isoformat() if self.known_at else None,
            "systems": list(self.systems),
            **{name: [gap.as_json() for gap in gaps] for name, gaps in self.sections.items()},
        }


def assess(
    state: State, audit: str | None = None, *, systems: Sequence[str] = (), whole: bool = False, once: bool = False
) -> Readiness:
    """Readiness for the audit named, else the one under way or next, else (or with `whole`) the whole record.

    `systems` narrows it to those, in place of the audit's own. With `once`, as for a command that then ends, no time
    is spent on making the next one quick.
    """
    chosen = None if whole else audit_named(state, audit)
    key = ("readiness", chosen.id if chosen else None, tuple(systems))
    find = found_afresh if once else found_on
    return state.kept(key, lambda: _assess(find(state, chosen, systems)))


def blocking_gaps(state: State, audit: Audit | None) -> tuple[Gap, ...]:
    """That one section alone, for a chart over many days."""
    return _section(found_afresh(state, audit, ()).scope, "blocking_gaps", {})


def gap_count(gaps: Sequence[Gap]) -> int:
    """A regression is an open finding too. Both rules report it, and it is one gap."""
    back = {gap.subject for gap in gaps if gap.rule == "regression"}
    return sum(gap.rule != "open_finding" or gap.subject not in back for gap in gaps)


def _assess(found: Found) -> Readiness:
    scope, state = found.scope, found.scope.state
    if scope.requests:
        read_whole(state)
    sections = {
        name: tuple([weighed(state, gap) if gap.steps is None else gap for gap in _section(scope, name, found.gaps)])
        for name in SECTIONS
    }
    sections["blocking_gaps"] = tuple(sorted(sections["blocking_gaps"], key=attrgetter("urgency")))
    verdict, reason = _verdict(scope, sections)
    if failed := listed(dict.fromkeys(run.site for _, run in scope.failed_audits), _MOST_NAMED):
        reason += f"; the last page audit of {failed} failed"
    found.worded.actions = causes = actions(sections, found.worded.actions)
    sections["next_steps"] = (*_one_each([action for _, action in causes.values()]), *sections["next_steps"])
    return Readiness(
        verdict=verdict,
        reason=reason,
        audit=scope.audit,
        as_of=state.as_of,
        known_at=state.known_at,
        systems=scope.system_names,
        **sections,
    )


def _section(scope: Scope, name: str, known: Mapping[Rule, Sequence[Gap]]) -> tuple[Gap, ...]:
    gaps: list[Gap] = []
    for rule in RULES[name]:
        if rule in known:
            gaps += known[rule]
        else:
            called = name_of(rule)
            gaps += (one if isinstance(one, Gap) else as_gap(scope.state, called, *one) for one in rule(scope))
    return _one_each(gaps)


def _one_each(gaps: Iterable[Gap]) -> tuple[Gap, ...]:
    """One a rule and subject, with nothing that was said left out."""
    merged: dict[tuple[str, str], Gap] = {}
    for gap in gaps:
        first = merged.setdefault((gap.rule, gap.subject), gap)
        if first is not gap:
            is_of_the_same = gap.head == first.head and gap.rule != "action"
            more = f"; it {gap.clause}" if is_of_the_same else f". {gap.head} {gap.clause}"
            sources = tuple(dict.fromkeys((*first.sources, *gap.sources)))
            clause = first.clause + more
            merged[gap.rule, gap.subject] = structs.replace(first, clause=clause, sources=sources, steps=None)
    return tuple(merged.values())


def _verdict(scope: Scope, sections: Mapping[str, Sequence[Gap]]) -> tuple[Verdict, str]:
    state = scope.state
    lost = [row.file for tracker in state.all(Tracker) if tracker.unfinished for row in tracker.rejected]
    unfinished = f"the import of {listed(dict.fromkeys(lost), 3)} did not finish" if lost else None
    if scope.is_empty:
        where = f"the scope of {scope.audit.id}" if scope.audit else "the record"
        return "cannot_tell", unfinished or f"there is no finding, remediation or control in {where}; import them first"
    numbers = {
        "blocking gap": gap_count(sections["blocking_gaps"]),
        "overdue item": len(sections["overdue_remediations"]),
    }
    counts = [count(number, noun) for noun, number in numbers.items() if number]
    if due := {gap.subject for gap in sections["controls_due"]}:
        counts.append(f"{count(len(due), 'control')} due for re-testing")
    late = (work for work in scope.open_work if work.due and work.due < state.as_of)
    if sections["blocking_gaps"] or any(severity_of(state, work) != "low" for work in late):
        return "not_ready", listed(counts)
    if unfinished:
        return "cannot_tell", unfinished
    others = [gap for gap in (*sections["auditor_preferences"], *sections["next_steps"]) if gap.rule != "auditor_wants"]
    if counts or others:
        counts += [f"{count(len(others), 'point')} to look at"] if others else []
        return "at_risk", f"nothing blocks, with {listed(counts)}"
    return "ready", "nothing in scope is open, overdue, untested or in doubt"
