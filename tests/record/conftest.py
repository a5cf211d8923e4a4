import itertools
from contextlib import ExitStack
from datetime import date

import pytest

from precedent.settings import Settings
from precedent.workspace import Workspace


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.stack)])
def new_settings(request, tmp_path):
    """Makes the settings of an empty workspace, on each database in turn."""
    server = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    numbers = itertools.count()
    return lambda: Settings(
        home=tmp_path / f"home{next(numbers)}", today=date(2026, 9, 29), database_url=server and server.fresh_url()
    )


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda settings: stack.enter_context(Workspace(settings))


@pytest.fixture
def workspace(new_settings, opened):
    return opened(new_settings())
