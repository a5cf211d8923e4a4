"""Precedent's recall against a bare recall by Hindsight's client, on one server.

    python -m benchmarks.recall [--rows 1000] [--repeats 10]

Precedent's bank has Hindsight's keyword, graph and date searches turned off. So the bare client is timed twice: on
that bank, and on a bank with the same sentences and Hindsight's default settings. The calls take turns.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from hindsight_client import Hindsight

from benchmarks.scale_record import TODAY, write_record
from precedent.conversation.transcript import Transcript
from precedent.conversation.turn import Reply
from precedent.memory import Memory
from tests.support.banks import memories, open_workspace
from tests.support.command import run_json
from tests.support.stack import running_hindsight, running_postgres

QUESTIONS = (
    "what is the status of F-42?",
    "which backup jobs lack evidence?",
    "do we know who our suppliers are?",
    "are secrets looked after properly in treasury?",
    "what is wrong with SYS-1?",
    "was anything altered without sign-off?",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=10)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(running_postgres(folder / "postgres"))
        server = stack.enter_context(running_hindsight(folder / "hindsight", postgres))
        run_json(folder / "home", "import", write_record(folder / "files", options.rows))
        workspace = stack.enter_context(open_workspace(folder / "home", server))
        memory = stack.enter_context(closing(Memory(workspace, patience=120)))
        transcript = Transcript(workspace.database)
        for question in QUESTIONS:
            turn = transcript.begin(workspace.owner, "earlier", f"Tell me again: {question}", TODAY)
            transcript.close(turn, Reply(answer="An earlier answer.", answered_by="record"))
        began = time.perf_counter()
        delivered = memory.sync().delivered
        print(f"Delivered {delivered:,} memories at {delivered / (time.perf_counter() - began):.0f} a second.\n")

        bare = stack.enter_context(closing(Hindsight(server.url, server.api_key)))
        sentences = [{"content": one["text"], "document_id": one["document_id"]} for one in memories(server, workspace)]
        for start in range(0, len(sentences), 100):
            bare.retain_batch("defaults", sentences[start : start + 100])
        ways = {
            "bare client, Precedent's bank": lambda question: bare.recall(memory.bank_id, question),
            "bare client, a bank with default settings": lambda question: bare.recall("defaults", question),
            "Precedent": memory.recall,
            "Precedent, with earlier conversations": lambda question: memory.recall(
                question, person=workspace.owner.id
            ),
        }
        times: dict[str, list[float]] = {name: [] for name in ways}
        for question in QUESTIONS * (options.repeats + 1):
            for name, recall in ways.items():
                began = time.perf_counter()
                result = recall(question)
                times[name].append(1000 * (time.perf_counter() - began))
                assert not getattr(result, "warnings", None), result

    medians = {name: statistics.median(taken[len(QUESTIONS) :]) for name, taken in times.items()}
    same_bank, defaults, *_ = medians.values()
    print("| recall | median (ms) | to bare, same bank | to bare, default bank |\n|---|--:|--:|--:|")
    for name, median in medians.items():
        print(f"| {name} | {median:.0f} | {median / same_bank:.2f} | {median / defaults:.2f} |")


if __name__ == "__main__":
    main()
