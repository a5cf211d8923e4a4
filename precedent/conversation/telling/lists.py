"""A query's answer, with what a person who asked it would be misled not to hear."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from precedent.conversation.answer import MOST, MOST_IN_FULL, Answer, joined, paragraphs
from precedent.conversation.showing import result_answer
from precedent.conversation.telling.evidence import refusal_of, to_prepare
from precedent.conversation.telling.preparing import still_owed
from precedent.language.prose import count, day, listed
from precedent.queries.fields import WORK, value_of
from precedent.queries.lines import line
from precedent.queries.query import (
    Compare,
    Flag,
    Grouping,
    Is,
    Not,
    Order,
    Query,
    fields_in,
    leaves,
    without,
)
from precedent.queries.reading import plural
from precedent.queries.run import Result, matching, number_of, run
from precedent.readiness.rehearsal.result import STANDINGS
from precedent.record.kinds import KINDS, AuditRequest, Control, Evidence, Handover, Item, Person
from precedent.state import State
from precedent.state.owners import owned_by
from precedent.understanding.commands import ListOf, ToPrepare

_OF_REQUESTS_TOO = ("owner", "auditor", "audit", "due")


def list_of(state: State, command: ListOf) -> Answer:
    """A control's evidence comes with what its auditor wants, since that is why it is asked for."""
    told, query = _listed(state, command), command.query
    controls = next((one.values for one in query.where if isinstance(one, Is) and one.field == "control"), ())
    if query.kinds != (Evidence.kind,) or not controls:
        return told
    return structs.replace(joined([told, to_prepare(state, ToPrepare(controls=controls))]), focus=told.focus)


def _listed(state: State, command: ListOf) -> Answer:
    if not any(state.has_any(KINDS[kind]) for kind in command.query.kinds):
        kinds = " or ".join(map(plural, command.query.kinds))
        text = f"I cannot tell: the record has no {kinds} at all. Load them with `precedent import`."
        return Answer(text=text, declined=True)
    result = run(state, command.query)
    is_short = len(result.ids) <= MOST * 2  # The answer holds every id, and with those nothing need be counted.
    told = result_answer(result, MOST_IN_FULL if command.in_full else MOST * 2 if is_short else MOST)
    opening = ("Yes. " if bool(result.total) == (command.yes_if == "any") else "No. ") if command.yes_if else ""
    text = paragraphs(_picked(command, result), opening + told.text, " ".join(_asides(command, result)))
    if command.query.group_by == Grouping("auditor") and not command.picks:  # "Who are our auditors?"
        names = tuple(group.name for group in result.groups if group.name)
        return structs.replace(told, text=f"{count(len(names), 'auditor')}. {text}", items=names)
    return structs.replace(told, text=text)


def _picked(command: ListOf, result: Result) -> str:
    sizes = {group.name: len(group.items) for group in result.groups if group.name}
    if not (command.picks and sizes) or result.measured:
        return ""
    size = (max if command.picks == "most" else min)(sizes.values())
    names = listed(name for name in sizes if sizes[name] == size)
    which = "most" if command.picks == "most" else "fewest, of those that have any"
    return f"The {which}: {names}, with {size:,}."


def _requests_too(state: State, query: Query) -> list[Item]:
    """Where open work of no named kind is asked for, on conditions that a request can meet as well."""
    is_of_open_work = {*query.kinds} == {*WORK} and (Flag("open") in query.where or Flag("overdue") in query.where)
    rest = [
        Is("auditor", one.values) if isinstance(one, Is) and one.field == "raised_by" else one
        for one in query.where
        if one != Flag("open")
    ]
    is_shared = all(one == Flag("overdue") or getattr(one, "field", "") in _OF_REQUESTS_TOO for one in rest)
    return still_owed(state, rest) if is_of_open_work and is_shared else []


def _asides(command: ListOf, result: Result) -> Iterator[str]:
    state, query = result.state, result.query
    if command.assumed_open:
        kept = [one for one in query.where if one != Flag("open")]
        if others := number_of(state, query.kinds, [*kept, Not(Flag("open"))]):
            yield f'I took it to be about what is open; say "all" for the other {others:,} too.'
    elif query.kinds[0] in WORK and 0 < (still := result.number_with(Flag("open"))) < result.total:
        yield f"Of these, {still:,} {'is' if still == 1 else 'are'} open."
    if owed := _requests_too(state, query):
        ids = listed((one.known_as for one in owed), 8)
        yield f"Also still owed to the auditor: {'requests' if owed[1:] else 'request'} {ids}."
    if query.kinds == (Control.kind,) and Flag("needs_retest") in leaves(query.where):
        failing = matching(state, query.kinds, [*without(query.where, "needs_retest"), Flag("failed")])
        if failed := [one.ref for one in failing if one not in result.items]:
            yield f"Failed the latest test: {listed(failed, 8)}."
    if not result.total and query.kinds[0] in WORK and "due" in fields_in(query.where):
        coming = (*without(query.where, "due"), Flag("open"), Compare("due", ">=", state.as_of))
        for item in run(state, Query(kinds=query.kinds, where=coming, order=Order("due"))).items[:1]:
            yield f"The next due is {line(state, item)}"
    if query.kinds == (AuditRequest.kind,) and result.total > 1 and not query.group_by:
        states = Counter(value_of(state, one, "state") for one in result.items if not value_of(state, one, "withdrawn"))
        if len(states) > 1:
            yield f"Of these, {listed(f'{states[name]:,} {name}' for name in STANDINGS if states[name])}."
    if Flag("handed_over") in query.where:
        audits = {getattr(one, "audit", None) for one in result.items}
        for made in [one for one in state.all(Handover) if one.audit in audits][-MOST:]:
            yield f"{made.by} made a hand-over of {count(made.files, 'file')} for {made.audit} on {day(made.date)}."
    evidence = (one for one in result.items[:MOST_IN_FULL] if isinstance(one, Evidence))
    if refused := [one.id for one in evidence if refusal_of(state, one)]:
        yield f"In a format that the next auditor has refused: {listed(refused, 8)}."
    for person in result.items[:MOST]:
        if isinstance(person, Person) and state.departed(person.name):
            held = listed((item.ref for item in owned_by(state, person.name)), 8)
            yield f"Still in {person.name}'s name: {held or 'nothing that is open'}."
