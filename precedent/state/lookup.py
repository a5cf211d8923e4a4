"""Audits, systems and people by the names that people call them. A name that fits several is never guessed at."""

from collections.abc import Mapping, Sequence

from precedent.errors import NotFound, PrecedentError
from precedent.language.prose import MONTHS, listed
from precedent.language.terms import name_words, stem, words
from precedent.record.derived import terms
from precedent.record.kinds import Audit, Control, Finding, Item, PageRun, Person, Remediation, Site, System, fold
from precedent.state.absence import is_absent
from precedent.state.cast import cast_of
from precedent.state.state import State, grouped

_MOST_NAMED = 8
_NO_NAME = frozenset({"the", "a", "an", "our", "s", "of", "by", "for", "in", "with"})
_COMING, _PAST = frozenset({"next", "upcoming", "coming", "current"}), frozenset({"last", "latest", "previous"})


def item_named(state: State, kind: type[Item], ref: str) -> Item | None:
    """As `State.get`, but also what is dated ahead, and someone who is named outside the people list."""
    if item := state.get(kind, ref):
        return item
    if kind is Person:
        return cast_of(state).person(ref)
    return next((item for item in state.ahead(kind) if fold(ref) in (item.uid, fold(item.ref))), None)


def audit_named(state: State, name: str | None) -> Audit | None:
    """By its id, or by words of its title, auditor, systems and date. With no name, the one under way or next.

    Of several that fit, the next is meant; with "last", or with none to come, the latest that is over.
    """
    if not name or not name.strip():
        return state.next_audit()
    if audit := state.audit(name.strip()):
        return audit
    audits, said, wanted, fitting = _in_order(state), set(words(name)), _wanted(name), _fitting(state, name)
    coming = [audit for audit in fitting if is_coming(state, audit)]
    past = [audit for audit in fitting if audit not in coming]
    if said & _PAST:
        meant = past[-1:]
    elif not (coming or said & _COMING) and len({state.auditor(one.auditor) for one in past}) == 1:
        meant = past[-1:] if wanted or len(past) == 1 else []
    elif wanted and not said & _COMING and len({state.auditor(audit.auditor) for audit in coming}) > 1:
        raise PrecedentError(f'"{name}" fits {_choices(coming)}; give the id')
    else:
        meant = coming[:1]
    if meant:
        return meant[0]
    if not (audits or wanted):
        return None
    if state.known_at:
        return audit_named(state.with_hindsight, name)
    problem = f"has no {'past' if said & _PAST else 'coming'} audit" if fitting else "has no audit"
    advice = f"give one of {_choices((fitting or audits)[::-1])}" if audits else "it has none at all"
    raise NotFound(f'the record {problem} "{name}"; {advice}')


def audits_named(state: State, name: str) -> list[Audit]:
    """Every audit that a name fits, unless it picks one out by its id, "next" or "last"."""
    is_of_one = state.get(Audit, name.strip()) or {*words(name)} & (_COMING | _PAST)
    if not (is_of_one or _wanted(name)):
        raise PrecedentError(f'"{name}" names no audit; give its id, its auditor or words of its title')
    fitting = [] if is_of_one else _fitting(state, name)
    return fitting or [audit for audit in [audit_named(state, name)] if audit]


def _in_order(state: State) -> list[Audit]:
    return sorted(state.all(Audit), key=lambda audit: (audit.date, audit.id))


def _wanted(name: str) -> set[str]:
    return {stem(word) for word in {*words(name)} - _NO_NAME - _COMING - _PAST} - {"audit"}


def _fitting(state: State, name: str) -> list[Audit]:
    audits, wanted, auditor = _in_order(state), _wanted(name), state.auditor(name)
    return (
        [audit for audit in audits if fold(audit.title or "") == fold(name)]
        or [audit for audit in audits if auditor and state.auditor(audit.auditor) == auditor]
        or [audit for audit in audits if wanted <= _words_for(audit)]
        or [audit for audit in audits if wanted <= _words_for(audit, *audit.systems)]
    )


def is_coming(state: State, audit: Audit) -> bool:
    """Or under way."""
    return max(audit.date, audit.ends_on or audit.date) >= state.as_of


def covers(state: State, audit: Audit, system: str) -> bool:
    ids = (known.id if (known := state.get(System, name)) else name for name in audit.systems)
    return not audit.systems or system in ids


def next_audit_of(state: State, systems: Sequence[str], auditors: Sequence[str] = ()) -> Audit | None:
    """The next that covers all of these systems, by any of these auditors."""
    coming = [audit for audit in _in_order(state) if is_coming(state, audit)]
    theirs = (audit for audit in coming if not auditors or state.auditor(audit.auditor) in auditors)
    return next((audit for audit in theirs if all(covers(state, audit, system) for system in systems)), None)


def _words_for(audit: Audit, *more: str) -> set[str]:
    text = f"{audit.title or ''} {audit.auditor or ''} {audit.date.year} {MONTHS[audit.date.month - 1]}"
    return {stem(word) for word in (*words(text), *(word for name in (audit.id, *more) for word in name_words(name)))}


def _choices(audits: Sequence[Audit]) -> str:
    return listed((audit.id for audit in audits), _MOST_NAMED)


def all_systems(state: State) -> Sequence[System]:
    """Those in the list, and those that only a finding, a control or an audit names."""

    def gathered() -> Sequence[System]:
        each = [state.written(kind, "system") for kind in (Finding, Remediation, Control)]
        each.append({name for audit in state.all(Audit) for name in audit.systems})
        given = (each, state.ledger.subjects(System).version)
        return state.reused("systems named", state.all(System), given, lambda: with_unlisted(set[str]().union(*each)))

    def with_unlisted(written: set[str]) -> Sequence[System]:
        unlisted = {fold(name): name for name in sorted(filter(None, written)) if not state.get(System, name)}
        return [*state.all(System), *(System(id=name) for name in unlisted.values())]

    return state.kept("all systems", gathered)


def systems_by_spelling(state: State) -> Mapping[str, list[System]]:
    """By the letters and digits of each id and name."""

    def index() -> Mapping[str, list[System]]:
        spelt = ((one, {"".join(words(name)) for name in (one.id, one.name) if name}) for one in all_systems(state))
        return grouped((spelling, one) for one, spellings in spelt for spelling in spellings)

    return state.reused("systems by spelling", all_systems(state), None, index)


def systems_spelt(state: State, name: str) -> Sequence[System]:
    """Those whose id or name has the same letters and digits."""

    def of_sites() -> set[str]:
        names = (*(run.site for run in state.all(PageRun)), *(site.name for site in state.all(Site)))
        return {"".join(words(one)) for one in names}

    spelling = "".join(words(name))
    is_of_a_site = spelling in state.kept("spellings of sites", of_sites)
    if not is_of_a_site and is_absent(state, "systems by spelling", [[terms.spelling(name)]]):
        return ()
    return systems_by_spelling(state).get(spelling, ())


def system_named(state: State, name: str) -> System:
    """By its id or name, however spaced, or by words that only its name has."""
    if system := state.get(System, name.strip()):
        return system
    systems = all_systems(state)
    wanted = {stem(word) for word in words(name) if word not in _NO_NAME} - {"system"}
    fitting = systems_by_spelling(state).get("".join(words(name))) or [
        one for one in systems if wanted and wanted <= {*map(stem, (*name_words(one.id), *words(one.name or "")))}
    ]
    if len(fitting) > 1:
        raise PrecedentError(f'"{name}" fits {listed((one.id for one in fitting), _MOST_NAMED)}; give one of them')
    if not fitting:
        advice = f"give one of {listed((one.id for one in systems), _MOST_NAMED)}" if systems else "it has none at all"
        raise NotFound(f'the record has no system "{name}"; {advice}')
    return fitting[0]


def person_named(state: State, name: str) -> str:
    """The full name of anyone whom the record names, in its people list or not."""
    fitting = cast_of(state).fitting(name.strip().removesuffix("'s"))
    if len(fitting) > 1:
        raise PrecedentError(f'"{name}" could be {listed((one.name for one in fitting), 5)}; give the full name')
    if not fitting:
        raise NotFound(f'the record names nobody called "{name}"; check the spelling')
    return fitting[0].name
