import pytest

from precedent.access import User
from precedent.conversation.transcript import Transcript
from precedent.conversation.turn import Reply, Step
from precedent.record.kinds import Control, ControlTest, Finding, Note, Person
from tests.support.banks import IMPORT, TODAY, open_workspace, put
from tests.support.items import audited, sighting


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.stack)])
def database_url(request):
    """Makes the URL of a new database, of each engine in turn."""
    return request.getfixturevalue("postgres").fresh_url if request.param == "postgresql" else lambda: None


@pytest.fixture
def fill():
    def filled(workspace):
        """A record whose only blocking gap is that an owner has left, a page audit and a conversation."""
        put(
            workspace,
            (Person, {"name": "Quentin O'Varga", "email": "qvarga@example.test", "left_on": "2026-07-31"}),
            (Person, {"name": "Ilse Brandvold"}),
            (
                Finding,
                {
                    "id": "A-1",
                    "title": "Logs hold diagnoses of staff",
                    "owner": "O'Varga, Quentin",
                    "due": "2027-01-01",
                },
            ),
            (Control, {"id": "C-1", "owner": "Ilse Brandvold", "extra": {"status": "ask Q. O'Varga"}}),
            (ControlTest, {"control": "C-1", "tested_on": "2026-09-01", "result": "pass", "tester": "Quentin"}),
            (Note, {"text": "Quentin was on sick leave in March"}),
            (Note, {"text": "O'Varga was on sick leave in March"}),
        )
        with workspace.record.write(IMPORT) as batch:
            image = batch.keep_screenshot(b"\x89PNG not much of one")
        audited(workspace, "v1", sighting("Handling charge", screenshot=image), site="Teahouse")
        audited(workspace, "v2", site="Teahouse")
        transcript = Transcript(workspace.database)
        speaker = User(id="u1", name="Quentin O'Varga", role="lead", email="qvarga@example.test")
        turn = transcript.begin(speaker, "monday", "what does quentin own?", TODAY)
        transcript.add_step(turn, Step(tool="recall_memory", arguments={"query": "Quentin O'Varga"}))
        answer = "Quentin O'Varga owns A-1 (Logs hold diagnoses of staff)."
        transcript.close(turn, Reply(answer=answer, answered_by="record"))
        return workspace

    return filled


@pytest.fixture
def filled(tmp_path, database_url, fill):
    with open_workspace(tmp_path / "home", database_url=database_url()) as workspace:
        yield fill(workspace)
