"""Fixtures for the real servers. Each starts once a run, on first use."""

import pytest

from tests.support.groq_stand_in import GroqStandIn
from tests.support.stack import running_hindsight, running_postgres


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with running_postgres(tmp_path_factory.mktemp("postgres")) as server:
        yield server


@pytest.fixture(scope="session")
def hindsight(tmp_path_factory, postgres):
    """Has no model. A test that stops it starts it again."""
    with running_hindsight(tmp_path_factory.mktemp("hindsight"), postgres) as server:
        yield server


@pytest.fixture
def groq():
    with GroqStandIn() as stand_in:
        yield stand_in
