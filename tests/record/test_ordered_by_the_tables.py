"""Lists that the database orders, groups and searches, against going through every item."""

from datetime import date

import pytest

from precedent.language.terms import naturally
from precedent.queries import query as q
from precedent.queries.fields import FIELDS, SEVERITIES, fields_of, value_of, values_of
from precedent.queries.paged import Paged
from precedent.queries.run import run
from precedent.queries.searching import search_for, searched_text
from precedent.queries.telling import tell_result
from precedent.record.kinds import (
    Audit,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Person,
    Remediation,
    RiskAcceptance,
    System,
    Work,
)
from precedent.state import State
from tests.record.test_derived import DAYS, OWNERS, unread
from tests.record.test_found_by_the_tables import ON_WORK, Titled, without_tables
from tests.support.items import audited, put, sighting
from tool_service.console.listing import COLUMNS, STANDINGS, Filters, select

LISTS = ((Finding,), (Remediation,), (Finding, Remediation), (Control,), (Evidence,), (ControlTest,))
ODD_TITLES = ("\x1b[31mred", "2026-01-01", "\u200b", "100% Müller_s", "Gap 10", "gap 9")
WORDS = ("ckup", "back KEY", "mueller", "muller", "0%", "r_s", "l_r", "core", "s-1", "ann", "lee ray", "zoe", "open")
WORDS += ("accepted", "shop", "f-", "l\0l", "x" * 1001, "\u200b", "pay", "sprint")


class Varied(Titled):
    def fields(self, kind):
        more = {"title": self.pick(ODD_TITLES)} if kind in (Finding, Remediation, Control) else {}
        more |= {"audit": self.pick(("A-1", "a-1", "A-2", "A-3"))} if kind is Finding else {}
        more |= {"system": self.id(System)} if kind is Control else {}
        more |= {"tester": self.pick(("A. Lee", "Bo Ray"))} if kind is ControlTest else {}
        more |= {"owner": self.pick(("A. Lee", "Ray, Bo"))} if kind in (Finding, Remediation, Control) else {}
        more |= {"extra": {"Note": "Sprint 4"}}
        return super().fields(kind) | {name: value for name, value in more.items() if self.pick((True, False, False))}

    def attach(self):
        fields = {"control": self.id(Control), "prepared_on": self.pick([*DAYS, None]), "title": self.pick(ODD_TITLES)}
        put(self.workspace, Evidence, id=f"E-{self.pick(range(12))}", **fields)


def histories(workspace, seed):
    """The ledger now and then, with a day to ask about."""
    history = Varied(workspace, seed)
    audited(workspace, "v1", sighting("Fee"))
    put(workspace, Finding, id=next(iter(workspace.state().page_findings)), owner="Ann Lee", due=DAYS[1])
    put(workspace, Person, name="Ann Lee")
    put(workspace, Person, name="Bo Ray", left_on=DAYS[2])
    put(workspace, System, id="S-2", name="PayGate")
    put(workspace, Audit, id="A-1", auditor="Ines Roth", date=DAYS[1])
    put(workspace, Audit, id="A-2", date=DAYS[1])
    for number in range(10, 16):  # Nothing that follows touches these, so the tables alone speak for them.
        put(workspace, Finding, **history.fields(Finding) | {"id": f"F-{number}"})
        put(workspace, Remediation, **history.fields(Remediation) | {"id": f"R-{number}", "finding": f"f-{number}"})
    for day in (DAYS[4], history.pick(DAYS)):
        for _ in range(15):
            history.step()
        for _ in range(3):
            history.attach()
        yield history.pick, workspace.record.stored(), day


def said(result):
    def measured(one):
        return one and (one.value, list(one.items), list(one.others))

    groups = [(group.name, list(group.items), measured(group.measured)) for group in result.groups]
    first = result.items[:3]
    return first, result.ids, list(result.items), result.matched, groups, measured(result.measured)


@pytest.mark.parametrize("seed", range(2))
def test_a_query_is_ordered_cut_grouped_and_measured_as_one_by_one(workspace, seed):
    for pick, ledger, day in histories(workspace, seed):
        state, by_hand, by_sql = State(unread(ledger), day), without_tables(ledger, day), set()
        for kinds in (tuple(kind.kind for kind in some) for some in LISTS[:5]):
            fields, is_work = fields_of(kinds), "due" in fields_of(kinds) and "open" in fields_of(kinds)
            conditions = [*ON_WORK, q.Is("audit", ("A-1",)), q.Is("raised_by", ("Ines Roth",))] if is_work else []
            conditions += [q.Is("system", ("S-2",)), *(q.Contains("title", one) for one in ("red", "2026", "gaps"))]
            measures = [q.Share((pick(conditions),)), *([q.Average("days_open")] if is_work else ())]
            for name, field in fields.items():
                where, by = pick([(), (), (pick(conditions),), (q.Not(pick(conditions)),)]), pick([None, "month"])
                grouping = q.Grouping(name, by if field.type == "date" else None)
                order, limit = q.Order(name, pick((True, False))), pick((None, 1, 3))
                for query in (
                    q.Query(kinds=kinds, where=where, order=order, limit=limit, measure=pick([None, *measures])),
                    q.Query(kinds=kinds, where=where, group_by=grouping, measure=pick([None, *measures])),
                ):
                    found, true = run(state, query), run(by_hand, query)
                    assert said(found) == said(true), query
                    assert found.number_with(conditions[0]) == true.number_with(conditions[0]), query
                    assert tell_result(found, rows=2) == tell_result(true, rows=2), query
                    by_sql |= {name} if isinstance(found.unlimited, Paged) else set()
        assert by_sql >= {"id", "title", "owner", "system", "severity", "status", "due", "days_overdue", "raised_by"}


def stands(state, work, standing):
    if standing in ("overdue", "owner_left"):
        return state.is_open(work) and value_of(state, work, standing)
    return standing in (("open",) if state.is_open(work) else ("not_open", value_of(state, work, "status")))


def plainly(state, kinds, filters):
    """What the console lists, by sorting the items themselves."""
    items, name, kind = [item for kind in kinds for item in state.all(kind)], filters.sort.lstrip("-"), kinds[0]
    descends = filters.sort.startswith("-")
    if not name and not issubclass(kind, Work):
        name, descends = kind.begins or "id", bool(kind.begins)

    def key(item):
        if not name:
            return (item.due or date.max) if state.is_open(item) else None
        if name == "title":
            return naturally(item.label) if item.label != item.ref else None
        is_own = name in COLUMNS[kind.kind] and name not in ("owner", "system", "severity", "status")
        value = getattr(item, name) if is_own else value_of(state, item, name)
        if value and name == "severity":
            return SEVERITIES.index(value)
        text = "; ".join(value) if type(value) is tuple else value
        return naturally(text) if type(text) is str else text

    if kind is not ControlTest and name != "id":
        items.sort(key=lambda item: naturally(item.id))
    elif descends:
        items.reverse()
    items = sorted((one for one in items if key(one) is not None), key=key, reverse=descends) + [
        one for one in items if key(one) is None
    ]
    for field in ("severity", "system", "owner"):
        if (wanted := getattr(filters, field)) and field in kind.__struct_fields__:
            items = [item for item in items if wanted in values_of(state, item, field)]
    if filters.standing and issubclass(kind, Work):
        items = [item for item in items if stands(state, item, filters.standing)]
    return [item for item in items if search_for(filters.words)(searched_text(state, item))]


@pytest.mark.parametrize("seed", range(2))
def test_the_console_searches_filters_and_sorts_as_one_by_one(workspace, seed):
    for pick, ledger, day in histories(workspace, seed):
        state, by_hand, by_sql, found_by = State(unread(ledger), day), without_tables(ledger, day), [], set()
        for kinds in LISTS:
            more = [name for name in ("raised_on", "days_overdue") if name in FIELDS[kinds[0].kind]]
            sorts = ["", *(way + name for name in (*COLUMNS[kinds[0].kind], *more) for way in ("", "-"))]
            asked = [*(Filters(sort=sort) for sort in sorts), *(Filters(words, sort=pick(sorts)) for words in WORDS)]
            asked += [Filters(standing=one, severity=pick(("", "high")), sort=pick(sorts)) for one in STANDINGS]
            asked += [Filters(pick(WORDS[:8]), system=one) for one in ("S-1", "S-2", "s-2")]
            asked += [Filters(owner=one, sort=pick(sorts)) for one in OWNERS[:5]]
            for filters in asked:
                found, true = select(state, kinds, filters), plainly(by_hand, kinds, filters)
                assert (len(found), found[1:4], list(found)) == (len(true), true[1:4], true), (kinds, filters)
                assert list(select(by_hand, kinds, filters)) == true, (kinds, filters)
                by_sql.append(isinstance(found, Paged))
                found_by |= {filters.words} if true else set()
        assert sum(by_sql) > 0.8 * len(by_sql) and len(found_by) > len(WORDS) / 2


def test_a_long_list_is_ordered_beyond_its_first_rows(workspace):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        for number in range(1500):
            work = {"owner": f"Owner {number * 7 % 1200}" if number % 9 else None, "due": str(DAYS[number % 7])}
            work |= {"id": f"F-{number}", "severity": SEVERITIES[number % 3] if number % 5 else None}
            batch.append(Finding.kind, f"f{number}", {name: value for name, value in work.items() if value}, None)
    ledger = workspace.record.stored()
    state, by_hand = State(unread(ledger), DAYS[4]), without_tables(ledger, DAYS[4])
    for sort in ("owner", "-owner", "severity", "-severity", "-due", "-id"):
        true = plainly(by_hand, (Finding,), Filters(sort=sort))
        for start in (0, 380, 700, 1300, 1480):
            assert select(state, (Finding,), Filters(sort=sort))[start : start + 50] == true[start : start + 50], sort
    query = q.Query(kinds=("findings",), order=q.Order("severity"), limit=2)
    assert said(run(state, query)) == said(run(by_hand, query))


def test_a_list_that_turns_on_findings_follows_a_write_to_one(workspace):
    put(workspace, Finding, id="F-1", severity="high")
    put(workspace, Remediation, id="R-1", finding="F-1")
    query = q.Query(kinds=("remediations",), where=(q.Is("severity", ("high",)),))
    assert run(workspace.state(), query).total == 1
    put(workspace, Finding, id="F-1", severity="low")
    assert run(workspace.state(), query).total == 0


def test_a_remediation_goes_by_its_finding_where_that_ones_row_does_not_tell_all(workspace):
    page = audited(workspace, "v1", sighting("Fee")).findings[0]
    put(workspace, Finding, id=page.id, system="Other", owner="Ann Lee")
    put(workspace, Finding, id="F-1")
    put(workspace, RiskAcceptance, finding="F-1", accepted_on=DAYS[0])
    put(workspace, Finding, id="F-2", status="accepted", accepted_until=DAYS[1])
    put(workspace, Finding, id="F-3", status="accepted")
    put(workspace, Finding, id="F-4", system="Pay")
    with workspace.record.write(workspace.owner.author("command")) as batch:
        batch.put(Finding, {"id": "F-5"}, uid=workspace.state().get(Finding, "F-4").uid)
    for number, finding in enumerate((page.id, "F-1", "F-2", "F-3", "F-4", "F-9")):
        put(workspace, Remediation, id=f"R-{number}", finding=finding, due=DAYS[1], system="Own")

    def ids(condition):
        result = run(workspace.state(), q.Query(kinds=("remediations",), where=(condition,)))
        assert isinstance(result.items, Paged)
        return result.ids

    assert ids(q.Flag("overdue")) == ["R-0", "R-2", "R-4", "R-5"]
    on_each = [ids(q.Is("system", (system,))) for system in (page.site, "Other", "Pay", "Own")]
    assert on_each == [["R-0"], [], ["R-4"], ["R-1", "R-2", "R-3", "R-5"]]
