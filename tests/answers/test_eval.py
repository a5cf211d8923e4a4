import pytest

from tests.support.command import run, run_json

QUESTIONS = """
- ask: When is OBS/25/2 due?
  expect: [2026-10-15, [Controlled drugs, something else]]
  forbid: [OBS/25/20]
  then:
    - ask: Hand it to Will Harding
      expect: [Recorded, Will Harding]
- ask: Who owns OBS/25/2?
  expect: [Amara]
- ask: What is overdue?
  expect: [OBS/25/2]
  forbid: [OBS/25/1]
"""


def test_it_scores_says_the_mode_and_takes_back_its_writes(organisation, tmp_path):
    home, file = organisation("hospital").folder, tmp_path / "questions.yaml"
    file.write_text(QUESTIONS)
    scored = run_json(home, "eval", file, status=1)
    assert (scored["passed"], scored["total"], scored["mode"], len(scored["undone"])) == (3, 4, "record", 1)
    assert (scored["results"][-1]["missing"], scored["results"][-1]["forbidden"]) == (["OBS/25/2"], ["OBS/25/1"])

    shown = run(home, "eval", file)
    assert "Score: 3 of 4 (75%). Answered: 4 from the record, without a model." in shown.stdout
    assert "that was undone" in shown.stderr


def test_the_demos_own_questions_pass(tmp_path):
    scored = run_json(tmp_path, "eval", "--demo", today=None)
    assert scored["score"] == 1
    assert scored["total"] > 15


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"- ask: [", "not a list of questions"),
        (b"\xff\xfe\xfd", "not a list of questions"),
        (b"- ask: Ready?\n  expects: [x]", "expects"),
        (b"- ask: Ready?", "words to `expect`"),
        (b"[]", "no questions"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, content, cause):
    (tmp_path / "questions.yaml").write_bytes(content)
    done = run(tmp_path, "eval", tmp_path / "questions.yaml")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
