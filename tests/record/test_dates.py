from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from precedent.errors import PrecedentError
from precedent.record.kinds import Control, ControlTest, Finding, Person
from precedent.workspace import Workspace
from tests.support.items import d, put


def status_on(workspace, *days, known_at=None):
    found = [workspace.state(d(day), known_at and d(known_at)).get(Finding, "F") for day in days]
    return [finding and finding.status for finding in found]


def test_rows_carry_their_own_dates(workspace):
    put(workspace, Finding, id="F", raised_on="2026-02-01", status="closed", closed_on="2026-05-01")
    put(workspace, ControlTest, control="C", tested_on="2026-06-10", result="pass")
    assert status_on(workspace, "2026-01-31", "2026-02-01", "2026-04-30", "2026-05-01") == [
        None,
        "open",
        "open",
        "closed",
    ]
    assert [len(workspace.state(d(day)).tests_of("c")) for day in ("2026-06-09", "2026-06-10")] == [0, 1]


def test_an_undated_closure_holds_from_the_day_it_was_recorded(workspace):
    put(workspace, Finding, id="F", status="closed", on="2026-07-01")
    assert status_on(workspace, "1990-01-01", "2026-06-30", "2026-07-01") == ["open", "open", "closed"]


def test_a_closure_told_late_holds_from_its_own_date_but_was_not_known_then(workspace):
    put(workspace, Finding, id="F", status="open", owner="Ann", on="2026-01-01")
    put(workspace, Finding, id="F", status="closed", closed_on="2026-05-01", owner="Bo", on="2026-09-01")
    assert status_on(workspace, "2026-04-30", "2026-06-01") == ["open", "closed"]
    assert workspace.state(d("2026-06-01")).get(Finding, "F").owner == "Ann"
    assert status_on(workspace, "2026-09-29", known_at="2026-08-31") == ["open"]
    assert status_on(workspace, "2026-09-29", known_at="2025-12-31") == [None]


def test_reopening_keeps_the_closed_spell_and_a_corrected_date_moves_it(workspace):
    put(workspace, Finding, id="F", status="closed", closed_on="2026-03-01", on="2026-04-01")
    put(workspace, Finding, id="F", closed_on="2026-03-15", on="2026-04-02")
    put(workspace, Finding, id="F", status="open", on="2026-06-01")
    assert status_on(workspace, "2026-03-10", "2026-03-15", "2026-05-31", "2026-06-01") == [
        "open",
        "closed",
        "closed",
        "open",
    ]


def test_an_open_status_beats_a_stale_closing_date(workspace):
    put(workspace, Finding, id="F", status="open", closed_on="2026-03-01")
    assert status_on(workspace, "2026-09-29") == ["open"]


def test_every_promised_date_is_kept_and_ties_go_by_the_log(workspace):
    for due, on in (("2026-03-01", "2026-01-01"), ("2026-05-01", "2026-04-01"), ("2026-07-01", "2026-04-01")):
        put(workspace, Finding, id="F", due=due, on=on)
    finding = workspace.state().get(Finding, "F")
    assert (finding.due, finding.dues[0], finding.slips) == (d("2026-07-01"), d("2026-03-01"), 2)
    assert workspace.state(d("2026-03-31")).get(Finding, "F").dues == (d("2026-03-01"),)


def test_a_departure_and_a_changed_requirement_hold_from_their_own_dates(workspace):
    put(workspace, Person, name="Ann Lee", on="2026-01-01")
    put(workspace, Person, name="Ann Lee", left_on="2026-07-01")
    put(workspace, Control, id="C", requirement_changed_on="2025-01-01", on="2026-01-01")
    put(workspace, Control, id="C", requirement_changed_on="2026-08-01")
    assert [bool(workspace.state(d(day)).departed("Lee, A.")) for day in ("2026-06-30", "2026-07-01")] == [False, True]
    changed = [workspace.state(d(day)).get(Control, "C").requirement_changed_on for day in ("2026-07-31", "2026-08-01")]
    assert changed == [d("2025-01-01"), d("2026-08-01")]


DAYS = st.dates(date(2026, 1, 1), date(2026, 1, 12))
FIELDS = {
    "status": st.sampled_from(["open", "in_progress", "closed", "dismissed", "accepted", None]),
    "owner": st.sampled_from(["Ann", "Bo", None]),
    **dict.fromkeys(("due", "closed_on", "raised_on"), DAYS | st.none()),
}
CHANGE = st.tuples(st.fixed_dictionaries({"id": st.sampled_from("ABC")}, optional=FIELDS), DAYS)


@settings(max_examples=20)
@given(
    steps=st.lists(CHANGE | st.integers(0, 5), max_size=12),
    days=st.lists(st.tuples(DAYS, DAYS | st.none()), min_size=1, max_size=4),
)
def test_state_rebuilt_from_the_log_equals_live_state(new_settings, steps, days):
    own, batches = new_settings(), []
    with Workspace(own) as live:
        for step in steps:
            if isinstance(step, tuple):
                batches.append(put(live, Finding, on=step[1].isoformat(), **step[0]))
            elif batches:
                try:
                    live.record.undo(batches[step % len(batches)], live.owner.author("command"))
                except PrecedentError as error:
                    assert "undo" in str(error)
            for day, known_at in days:
                live.state(day, known_at).all(Finding)
        with Workspace(own) as rebuilt:
            for day, known_at in days:
                assert rebuilt.state(day, known_at).all(Finding) == live.state(day, known_at).all(Finding)
            assert rebuilt.record.verify().ok
