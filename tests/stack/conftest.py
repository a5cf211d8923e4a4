"""The stand-ins that a module of workflow tests shares."""

import pytest

from tests.support.groq_stand_in import GroqStandIn
from tests.support.stack_peers import AgentModel, Receiver


@pytest.fixture(scope="module")
def stand_in():
    with GroqStandIn() as groq:
        yield groq


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def model(stand_in):
    yield AgentModel(stand_in)
    assert stand_in.refused == []
