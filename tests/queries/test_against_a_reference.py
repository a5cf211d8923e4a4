"""Queries over random histories, beside a reference that works on the raw rows and shares no code with them."""

import operator
import tempfile
from datetime import date, timedelta
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from precedent.queries import query as q
from precedent.queries.notation import read_conditions, written
from precedent.queries.paged import Paged
from precedent.queries.reading import reading
from precedent.queries.run import run
from precedent.queries.telling import tell_result
from precedent.record.kinds import Audit, Finding, Person, Remediation, RiskAcceptance, System
from precedent.record.ledger import Ledger
from precedent.settings import Settings
from precedent.state.cache import state_on
from precedent.workspace import Workspace

START, TODAY = date(2026, 1, 1), date(2026, 9, 29)
PEOPLE, SYSTEMS, SEVERITIES = ["Ann Lee", "Bo Ray", "Cy O'Neil"], ["Pay", "Ship"], ["critical", "high", "medium", "low"]
AUDITS = {"A-1": ("Ann Lee", date(2026, 3, 1), ("Pay",)), "A-2": ("Bo Ray", date(2026, 7, 1), ())}
SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
days = st.integers(0, 27).map(lambda tens: START + timedelta(days=tens * 10))


def maybe(values):
    return st.none() | (st.sampled_from(values) if isinstance(values, list) else values)


@st.composite
def findings(draw):
    raised = draw(days)
    later = st.integers(1, 12).map(lambda tens: raised + timedelta(days=tens * 10))
    fields = {"system": SYSTEMS, "severity": SEVERITIES, "owner": PEOPLE, "audit": list(AUDITS), "due": days}
    return {name: draw(maybe(values)) for name, values in fields.items()} | {
        "raised_on": raised,
        "closed_on": draw(maybe(later)),
        "recorded": draw(days),
        "handed": draw(maybe(st.tuples(later, st.sampled_from(PEOPLE)))),
        "accepted": draw(maybe(st.tuples(later, days))),
        "fix": draw(maybe(st.tuples(later, maybe(st.sampled_from(PEOPLE))))),
    }


def some(values):
    return st.lists(st.sampled_from(values), min_size=1, max_size=2, unique=True).map(tuple)


signs, dated = st.sampled_from(list(SIGNS)), st.sampled_from(["due", "raised_on", "closed_on"])
audits, spans = st.sampled_from(list(AUDITS)), st.sampled_from(["days_overdue", "days_to_close", "days_open"])
simple = st.one_of(
    st.sampled_from(["open", "closed", "overdue", "owner_left"]).map(q.Flag),
    st.sampled_from(["owner", "due", "severity"]).map(q.Present),
    *(st.builds(q.Is, st.just(name), some(values)) for name, values in (("owner", PEOPLE), ("raised_by", PEOPLE))),
    *(st.builds(q.Is, st.just(name), some(values)) for name, values in (("system", SYSTEMS), ("severity", SEVERITIES))),
    st.builds(q.Compare, dated, signs, days | dated.map(q.OtherField) | audits.map(q.AuditDate)),
    st.builds(q.Compare, spans, signs, st.integers(0, 12).map(lambda tens: tens * 10)),
    st.builds(lambda name, first: q.Between(name, first, first + timedelta(days=60)), dated, days),
    audits.map(q.InScope),
    st.sampled_from([(), (q.Is("owner", ("Bo Ray",)),)]).map(lambda where: q.Linked("remediations", where)),
)
conditions = st.recursive(
    simple,
    lambda inner: inner.map(q.Not) | st.tuples(inner, inner).map(q.AnyOf) | st.tuples(inner, inner).map(q.AllOf),
    max_leaves=4,
)
queries = st.builds(
    q.Query,
    kinds=st.just(("findings",)),
    where=st.lists(conditions, max_size=3).map(tuple),
    group_by=maybe([q.Grouping("system"), q.Grouping("raised_on", "quarter")]),
    measure=maybe(spans.map(q.Average) | simple.map(lambda one: q.Share((one,)))),
    order=maybe(st.builds(q.Order, spans | dated, st.booleans())),
    limit=maybe(st.integers(1, 3)),
    as_of=maybe(days),
    known_at=maybe(days),
)


def record(workspace, rows):
    def put(on, kind, effective="today", **fields):
        with workspace.record.write(workspace.owner.author("command"), on=on) as batch:
            batch.put(kind, {name: value for name, value in fields.items() if value}, effective=effective)

    for name in PEOPLE:
        put(START, Person, name=name, left_on=date(2026, 5, 1) if name == "Bo Ray" else None)
    for id in SYSTEMS:
        put(START, System, id=id)
    for id, (auditor, day, systems) in AUDITS.items():
        put(START, Audit, id=id, auditor=auditor, date=day, systems=systems)
    for id, row in rows.items():
        own = {name: row[name] for name in ("system", "severity", "owner", "audit", "due", "raised_on", "closed_on")}
        put(row["recorded"], Finding, id=id, status="closed" if row["closed_on"] else "open", **own)
        if row["handed"]:
            put(row["recorded"], Finding, row["handed"][0], id=id, owner=row["handed"][1])
        if row["accepted"]:
            put(
                row["recorded"],
                RiskAcceptance,
                finding=id,
                accepted_on=row["accepted"][0],
                expires_on=row["accepted"][1],
            )
        if row["fix"]:
            put(row["recorded"], Remediation, id=f"R{id}", finding=id, opened_on=row["fix"][0], owner=row["fix"][1])


def as_it_stood(row, day):
    closed = row["closed_on"] if row["closed_on"] and row["closed_on"] <= day else None
    is_open = not closed and not (row["accepted"] and row["accepted"][0] <= day <= row["accepted"][1])
    owner = row["handed"][1] if row["handed"] and row["handed"][0] <= day else row["owner"]
    late = (day - row["due"]).days if is_open and row["due"] and row["due"] < day else None
    return row | {
        "owner": owner,
        "closed_on": closed,
        "open": is_open,
        "closed": bool(closed),
        "overdue": late is not None,
        "owner_left": owner == "Bo Ray" and day >= date(2026, 5, 1),
        "raised_by": AUDITS[row["audit"]][0] if row["audit"] else None,
        "days_overdue": late,
        "days_to_close": (closed - row["raised_on"]).days if closed else None,
        "days_open": (day - row["raised_on"]).days if is_open else None,
        "fixes": [{"owner": row["fix"][1]}] if row["fix"] and row["fix"][0] <= day else [],
    }


def holds(condition, row):
    match condition:
        case q.Not(inner):
            return not holds(inner, row)
        case q.AnyOf(parts):
            return any(holds(one, row) for one in parts)
        case q.AllOf(parts):
            return all(holds(one, row) for one in parts)
        case q.Flag(name):
            return row[name]
        case q.Present(name):
            return row[name] is not None
        case q.Is(name, values):
            return row[name] in values
        case q.Between(name, first, last):
            return row[name] is not None and first <= row[name] <= last
        case q.InScope(audit):
            return not AUDITS[audit][2] or row["system"] in (*AUDITS[audit][2], None)
        case q.Linked(_, where):
            return any(holds(q.AllOf(where), fix) for fix in row["fixes"])
        case q.Compare(name, sign, to):
            other = (
                row[to.field]
                if isinstance(to, q.OtherField)
                else AUDITS[to.audit][1]
                if isinstance(to, q.AuditDate)
                else to
            )
            return None not in (row[name], other) and SIGNS[sign](row[name], other)


def expected(rows, query):
    day, known = query.as_of or TODAY, query.known_at or date.max
    there = {
        id: as_it_stood(row, day) for id, row in rows.items() if row["raised_on"] <= day and row["recorded"] <= known
    }
    found = {id: row for id, row in there.items() if holds(q.AllOf(query.where), row)}
    if query.order and query.limit:
        name = query.order.field
        values = sorted((row[name] for row in found.values() if row[name] is not None), reverse=query.order.descending)
        found = {id: row for id, row in found.items() if row[name] in values[: query.limit]}
    return found


cases = given(
    st.lists(findings(), min_size=3, max_size=10), st.lists(st.tuples(queries, conditions), min_size=12, max_size=12)
)


@settings(max_examples=25)
@cases
def test_queries_agree_with_the_reference_and_a_negation_splits_the_whole(history, asked):
    assert_agree(history, asked, None)


@pytest.mark.stack
@settings(max_examples=5)
@cases
def test_they_agree_on_postgresql_too(postgres, history, asked):
    assert_agree(history, asked, postgres.fresh_url())


def assert_lists_by_sql(workspace, rows, where, day):
    """On a ledger that has read nothing, and with no `known_at`, since either would go through every item."""
    ledger, query = (
        Ledger().moved_to(workspace.record.stored().stored),
        q.Query(kinds=("findings",), where=where, as_of=day),
    )
    found, true = run(state_on(ledger, day or TODAY, None), query).items, expected(rows, query)
    urgency = {id: (0, row["due"] or date.max) if row["open"] else (1, date.max) for id, row in true.items()}
    in_order = sorted(true, key=lambda id: (urgency[id], int(id[2:])))
    assert (len(found), [item.id for item in found[1:3]]) == (len(true), in_order[1:3]), reading(query)
    assert [item.id for item in found] == in_order
    assert isinstance(found, Paged) == has_columns(where)


def has_columns(where):
    return not any(isinstance(one, q.Linked) for one in q.leaves(where))


def assert_agree(history, asked, url):
    rows = {f"F-{number}": row for number, row in enumerate(history)}
    with (
        tempfile.TemporaryDirectory() as home,
        Workspace(Settings(home=Path(home), today=TODAY, database_url=url)) as workspace,
    ):
        record(workspace, rows)
        for query, split in asked:
            for where in (query.where, (q.Not(split),)):
                assert_lists_by_sql(workspace, rows, where, query.as_of)
            state, true = workspace.state(query.as_of, query.known_at), expected(rows, query)

            def ids(*where, state=state):
                return [item.id for item in run(state, q.Query(kinds=("findings",), where=where)).items]

            result, share = run(state, query), getattr(query.measure, "where", ())
            assert isinstance(result.unlimited, Paged) == (has_columns((*query.where, *share)) and not query.known_at)
            assert sorted(item.id for item in result.items) == sorted(true), reading(query)
            if query.order:
                values = [value for item in result.items if (value := true[item.id][query.order.field]) is not None]
                assert values == sorted(values, reverse=query.order.descending)
            if isinstance(query.measure, q.Average):
                values = [value for row in true.values() if (value := row[query.measure.field]) is not None]
                assert result.measured.value == (sum(values) / len(values) if values else None)
            if isinstance(query.measure, q.Share):
                among = [id for id, row in true.items() if holds(query.measure.where[0], row)]
                assert result.measured.value == (len(among) / len(true) if true else None)
            if query.group_by:
                keys = {
                    id: f"Q{(row['raised_on'].month + 2) // 3} 2026" if query.group_by.span else row["system"]
                    for id, row in true.items()
                }
                assert {item.id: group.name for group in result.groups for item in group.items} == keys

            assert sorted([*ids(*query.where, split), *ids(*query.where, q.Not(split))]) == sorted(ids(*query.where))
            assert ids(*read_conditions(state, ("findings",), written(query.where))) == ids(*query.where)
            assert msgspec.json.decode(msgspec.json.encode(query), type=q.Query) == query
            told = tell_result(result, rows=2)
            assert all(id in told for id in true)
