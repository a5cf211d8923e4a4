"""Which of a framework's obligations have a control behind them, and whether it is tested."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from precedent.errors import NotFound
from precedent.language.prose import day, listed
from precedent.language.terms import words
from precedent.readiness.facts import changed_since_test, good_through
from precedent.readiness.wording import IMPLEMENTATION, given
from precedent.record.kinds import Control, Obligation, System, fold
from precedent.state import State

Cover = Literal["no_control", "failed", "untested", "stale", "tested", "not_yet_in_force", "not_applicable"]
COVERS: Mapping[Cover, str] = {
    "no_control": "no control",
    "failed": "failed",
    "untested": "untested",
    "stale": "stale",
    "tested": "tested",
    "not_yet_in_force": "not yet in force",
    "not_applicable": "not applicable",
}
"""Worst first."""
GAPS: tuple[Cover, ...] = ("no_control", "failed", "untested", "stale")


@dataclass(frozen=True, kw_only=True)
class Covered:
    """One obligation on one system."""

    obligation: Obligation
    system: str | None
    """None where it applies to all."""
    state: Cover
    """Of several controls, that of the worst: each was mapped because the obligation needs it."""
    controls: Mapping[str, Cover]
    """The live ones, by id."""
    why: str

    @property
    def lacks_a_tested_control(self) -> bool:
        return self.state in GAPS and "tested" not in self.controls.values()

    def as_json(self) -> dict[str, Any]:
        obligation = self.obligation
        return {
            "framework": obligation.framework,
            "id": obligation.id,
            "title": obligation.title,
            "system": self.system,
            "state": self.state,
            "applies_from": obligation.applies_from.isoformat() if obligation.applies_from else None,
            "controls": [{"id": id, "state": cover} for id, cover in self.controls.items()],
            "text": self.why,
        }


@dataclass(frozen=True, kw_only=True)
class Coverage:
    as_of: date
    rows: Sequence[Covered]

    @property
    def counts(self) -> Mapping[tuple[str, str | None], Mapping[Cover, int]]:
        """By framework and system."""
        found: dict[tuple[str, str | None], Counter[Cover]] = {}
        for row in self.rows:
            found.setdefault((row.obligation.framework, row.system), Counter())[row.state] += 1
        return {key: {cover: counted[cover] for cover in COVERS} for key, counted in found.items()}

    def as_json(self) -> dict[str, Any]:
        counts = self.counts.items()
        return {
            "as_of": self.as_of.isoformat(),
            "summary": [{"framework": name, "system": system, "counts": own} for (name, system), own in counts],
            "obligations": [row.as_json() for row in self.rows],
        }


def coverage(state: State, framework: str | None = None, system: str | None = None) -> Coverage:
    """`framework` is its name or some of its words. A system has its own obligations, and those that apply to all."""
    from natsort import natsorted  # It takes a while, and most commands never get here.

    obligations = _of_framework(state.all(Obligation), framework) if framework else state.all(Obligation)
    rows = [row for obligation in obligations for row in covered(state, obligation)]
    if system:
        name = fold(_system_id(state, system))
        if not state.get(System, system) and not any(fold(row.system or "") == name for row in rows):
            raise NotFound(f'"{system}" is not a system; `precedent list systems` gives them')
        rows = [row for row in rows if row.system is None or fold(row.system) == name]
    in_order = natsorted(rows, key=lambda row: (row.obligation.framework, row.system or "", row.obligation.id))
    return Coverage(as_of=state.as_of, rows=in_order)


def _of_framework(obligations: Sequence[Obligation], name: str) -> list[Obligation]:
    exact = [one for one in obligations if fold(one.framework) == fold(name)]
    if found := exact or [one for one in obligations if {*words(name)} <= {*words(one.framework)}]:
        return found
    known = listed(sorted({one.framework for one in obligations}), 10)
    raise NotFound(f'the record has no framework "{name}"{given("; it has", known)}')


def _system_id(state: State, name: str) -> str:
    return system.id if (system := state.get(System, name)) else name


def covered(state: State, obligation: Obligation) -> list[Covered]:
    """A row a system. A control on one of the obligation's systems covers only that one, and any other covers all."""
    systems = dict.fromkeys(_system_id(state, name) for name in obligation.systems)
    mapped = {name: state.get(Control, name) for name in obligation.controls}
    each: Iterable[str | None] = systems or [None]
    rows = []
    for system in each:
        live: dict[str, Cover] = {}
        said, unusable = [], []
        for name, control in mapped.items():
            if control is None:
                unusable.append(f"{name} is not in the record")
            elif state.is_retired(control) or not control.applies:
                unusable.append(f"{control.id} is {'retired' if control.applies else 'not applicable'}")
            elif (own := state.system_of(control)) != system and own in systems:
                unusable.append(f"{control.id} is on {own}")
            elif control.id not in live:
                live[control.id], clause = _tested(state, control)
                said.append(f"{control.id} {clause}")
        cover: Cover = min(live.values(), key=list(COVERS).index, default="no_control")
        why = "; ".join(said) or listed(unusable) or "no control is mapped to it"
        if obligation.not_applicable:
            cover, why = "not_applicable", obligation.not_applicable
        elif obligation.applies_from and obligation.applies_from > state.as_of:
            cover, why = "not_yet_in_force", f"it applies from {day(obligation.applies_from)}; {why}"
        rows.append(Covered(obligation=obligation, system=system, state=cover, controls=live, why=why))
    return rows


def _tested(state: State, control: Control) -> tuple[Cover, str]:
    through = good_through(state, control)
    if through is None:
        return "untested", "has never been tested"
    test = state.tests_of(control.id)[-1]
    on = day(test.tested_on)
    if test.result == "fail":
        return "failed", f"failed its latest test, on {on}"
    if unready := IMPLEMENTATION.get(control.implementation_status or ""):
        return "untested", f"is {unready}, though it passed a test on {on}"
    if through < state.as_of:
        return "stale", f"was last tested on {on}, and was due again by {day(through)}"
    if changed_since_test(state, control):
        return "stale", f"was last tested on {on}, before its requirement changed"
    return "tested", f"passed a test on {on}"
