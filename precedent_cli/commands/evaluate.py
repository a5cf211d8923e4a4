"""`precedent eval`: how many of a file's questions are answered with the facts expected."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from precedent.errors import PrecedentError
from precedent_cli.shell import AsJson, Demo, bundled, open_workspace, print_json, say, warn

if TYPE_CHECKING:
    from precedent.answers.scoring import Check
    from precedent.workspace import Workspace

app = typer.Typer()
_MODES = {"model": "by the model", "record": "from the record, without a model"}


@dataclass(frozen=True)
class Result:
    ask: str
    passed: bool
    missing: list[str]
    forbidden: list[str]
    answered_by: str
    caught: list[str]
    warnings: list[str]
    answer: str


@app.command("eval")
def evaluate(
    file: Annotated[
        Path | None, typer.Argument(help="Questions and expected facts, in YAML or JSON. The demo has its own.")
    ] = None,
    pause: Annotated[float, typer.Option(min=0, help="Seconds between questions, to stay within a rate limit.")] = 0,
    demo: Demo = False,
    as_json: AsJson = False,
) -> None:
    """Score the answers to a file of questions. Whatever a question records is undone afterwards."""
    from precedent.answers.scoring import read_checks

    if file is None and not demo:
        raise PrecedentError("give a file of questions, or --demo to use the demo's own")
    checks = read_checks(file or bundled("seed_history") / "questions.yaml")
    results: list[Result] = []
    undone: list[str] = []
    with open_workspace(demo) as workspace:
        try:
            for check in checks:
                for result in _converse(workspace, check, pause, undone):
                    results.append(result)
                    if not as_json:
                        _show(result)
        finally:
            if undone:
                warn(f"the questions wrote to the record; that was undone, and stays in its log as {', '.join(undone)}")

    passed, modes = sum(result.passed for result in results), Counter(result.answered_by for result in results)
    withheld = sum(bool(result.caught) for result in results)
    if as_json:
        mode = next(iter(modes)) if len(modes) == 1 else "mixed"
        totals = {"passed": passed, "total": len(results), "score": passed / len(results), "mode": mode}
        print_json({**totals, "withheld": withheld, "undone": undone, "results": [asdict(one) for one in results]})
    else:
        how = "; ".join(f"{number} {_MODES[mode]}" for mode, number in modes.items())
        say(f"\nScore: {passed} of {len(results)} ({passed / len(results):.0%}). Answered: {how}.", style="bold")
        if withheld:
            say(f"The check withheld {withheld} of the model's answers; the record's own were scored in their place.")
    raise typer.Exit(passed < len(results))


def _converse(workspace: "Workspace", check: "Check", pause: float, undone: list[str]) -> Iterator[Result]:
    """One conversation, which leaves the record as it found it even when it is interrupted."""
    from precedent.answers.scoring import shortfall
    from precedent.conversation.transcript import Transcript
    from precedent.writes.store import undo
    from precedent_cli.asking import ask

    session, first = f"eval-{secrets.token_hex(6)}", len(workspace.record.ledger().entries)
    try:
        for turn in check.turns:
            time.sleep(pause)
            reply = ask(workspace, turn.ask, session)
            missing, forbidden = shortfall(turn, reply.answer, workspace.today)
            passed, caught, warnings = not (missing or forbidden), list(reply.caught), list(reply.warnings)
            yield Result(turn.ask, passed, missing, forbidden, reply.answered_by, caught, warnings, reply.answer)
    finally:
        turns = Transcript(workspace.database).conversation(workspace.owner, session, len(check.turns))
        ledger, own = workspace.record.ledger(), {turn.id for turn in turns}
        written = dict.fromkeys(entry.batch for entry in ledger.entries[first:] if entry.source.turn in own)
        for batch in reversed(written):
            if batch not in ledger.undone and ledger.batch(batch)[0].kind != "undo":
                undo(workspace, batch, workspace.owner, "command")
                undone.append(batch)


def _show(result: Result) -> None:
    say(f"{'pass' if result.passed else 'FAIL'}  {result.ask}", style=None if result.passed else "red")
    details = {"missing": result.missing, "must not appear": result.forbidden, "withheld": result.caught}
    for label, facts in (*details.items(), ("warning", () if result.passed else result.warnings)):
        for fact in facts:
            say(f"        {label}: {fact}")
