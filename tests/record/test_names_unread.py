"""A message is read alike whether or not the names of people and systems have been read."""

import pytest

from precedent.record.kinds import Audit, Control, ControlTest, Finding, Person, Site, System
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.lookup import systems_by_spelling, systems_spelt
from precedent.state.mentions import find_mentions
from tests.record.test_derived import DAYS, unread
from tests.support.items import audited, put, sighting

PEOPLE = (
    *("Ann Lee", "lee, ann", "A. Lee", "Ann L", "alee", "annlee", "Lee", "Dr Ann Lee", "ann@x.example", "the boss"),
    *("Cy ONeil", "O’Neil", "Zoe Quill", "zoë", "van Dijk", "Jean-Luc", "J. v. Dijk", "Bo Ray", "R&D", "r&d team"),
    *("Ines Roth", "iroth", "Tom Tester", "Old Name", "New Name", "J K", "Ann Smith", "Nobody Here", "F-1", "&", "Dr"),
)
SYSTEMS = ("S-1", "s 1", "pay gate", "Ledger B", "Old-Core", "vault", "Shop", "web-store", "Mainframe", "nothing", "-")


@pytest.fixture
def named(workspace):
    put(workspace, Person, name="Ann Lee", email="ann@x.example")
    put(workspace, Person, name="Cy O'Neil", email="the boss")
    put(workspace, Person, name="J K")
    put(workspace, System, id="S-1", name="PayGate", owner="Zoë Quill (IT)")
    put(workspace, System, id="paygate", name="S-1")
    put(workspace, Finding, id="F-1", owner="Jean-Luc van Dijk/Bo Ray", system="Ledger-B")
    put(workspace, Finding, on=str(DAYS[0]), id="F-2", owner="Old Name", system="old core")
    put(workspace, Finding, id="F-2", owner="New Name", system="S-1")
    put(workspace, Control, id="C-1", owner="R&D Team", system="Vault")
    put(workspace, ControlTest, control="C-1", tested_on=DAYS[0], result="pass", tester="Tester, Tom")
    put(workspace, Audit, id="A-1", auditor="Ines Roth", date=DAYS[0], systems=("Mainframe",))
    put(workspace, Site, name="Web Store", url="https://store.example")
    audited(workspace, "v1", sighting("Fee"))
    return workspace.record.stored()


def test_the_index_denies_no_name_that_reading_them_all_finds(named):
    for day in (DAYS[1], DAYS[4]):
        whole, spared = State(unread(named), day), 0
        assert cast_of(whole).everyone and systems_by_spelling(whole)
        for name in (*PEOPLE, *SYSTEMS):
            state = State(unread(named), day)
            for kind in (Person, System):
                assert State(unread(named), day).get(kind, name) == whole.get(kind, name), name
            assert cast_of(state).fitting(name) == cast_of(whole).fitting(name), name
            assert systems_spelt(state, name) == systems_spelt(whole, name), name
            spared += not (state.has_made("everyone") or state.has_made("systems by spelling"))
            text = f"what does {name} own on F-1"
            assert find_mentions(State(unread(named), day), text) == find_mentions(whole, text), name
        assert spared >= 3


def test_one_who_is_found_alone_is_the_same_object_among_them_all(named):
    state = State(unread(named), DAYS[4])
    ann = state.get(Person, "ANN LEE")
    assert not state.has_made(("listed", Person)) and state.all(Person)[0] is ann
