"""Fifty people ask and write, first alone and then while the service imports a large tracker.

    python -m benchmarks.crowd [--people 50] [--rows 100000] [--pause 3] [--postgres]

The record has that many rows, and the import brings as many more. Each person sends a message about every `pause`
seconds, and one in ten is a write. Nobody waits for their write before asking again, so as many questions come during
the import. There is no Hindsight. Exits 1 on any error, or unless each write is in the record exactly once.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count

from benchmarks.import_rows import write
from benchmarks.load import Sent, send
from benchmarks.scale import peak_megabytes
from benchmarks.scale_record import places
from precedent.users import Users
from precedent.workspace import Workspace
from tests.support.command import run_json
from tests.support.serving import Served

QUESTIONS = ("Who owns F-{}?", "What is the status of F-{}?", "When is R-{} due?", "Which high findings are open?")
ALONE_SECONDS = 30


class Crowd:
    def __init__(self, service: Served, tokens: list[str], rows: int, pause: float) -> None:
        self._service, self._tokens, self._rows, self._pause = service, tokens, rows, pause
        self._numbers = count()

    def until(self, is_over: Callable[[], bool]) -> list[Sent]:
        with ThreadPoolExecutor(2000) as pool:
            people = [pool.submit(self._person, token, pool, is_over) for token in self._tokens]
            return [sent.result() for person in people for sent in person.result()]

    def _person(self, token: str, pool: ThreadPoolExecutor, is_over: Callable[[], bool]) -> list[Future[Sent]]:
        choose, sent = random.Random(next(self._numbers)), []
        while True:
            time.sleep(choose.uniform(0, 2 * self._pause))
            if is_over():
                return sent
            if choose.random() < 0.1:
                finding = {"kind": "finding", "title": f"Gap number {next(self._numbers)}", "system": "SYS-1"}
                sent.append(pool.submit(send, self._service, token, "/tools/retain_memory", **finding))
            else:
                question = choose.choice(QUESTIONS).format(choose.randrange(self._rows // 3))
                sent.append(pool.submit(send, self._service, token, "/chat", message=question))
                sent[-1].result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=int, default=50)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--pause", type=float, default=3)
    parser.add_argument("--postgres", action="store_true", help="on a PostgreSQL that it starts")
    options = parser.parse_args()
    with places([options.rows], postgres=options.postgres) as each:
        place = each[options.rows]
        write(tracker := place.home / "tracker.csv", options.rows)
        with Workspace(place.settings) as workspace:
            tokens = [Users(workspace).add(f"Person {number}", "lead")[1] for number in range(options.people)]
        with Served(place.home, **place.environment) as service, ThreadPoolExecutor(1) as importer:
            for question in QUESTIONS:
                service.post("/chat", message=question.format(1))
            crowd, ends = Crowd(service, tokens, options.rows, options.pause), time.monotonic() + ALONE_SECONDS
            phases = {"alone": crowd.until(lambda: time.monotonic() > ends)}
            address = f"{service.url}/import?name=tracker.csv"
            importing = importer.submit(service.client.post, address, content=tracker.read_bytes())
            phases["during the import"] = crowd.until(importing.done)
            imported, megabytes = importing.result().raise_for_status(), peak_megabytes(service.process.pid)
        stored = run_json(place.home, "list", "findings", "--where", "title~gap number", **place.environment)

    print("| | requests | median (ms) | 95th percentile (ms) | its ratio | slowest (ms) |\n|---|" + "--:|" * 5)
    for what, sorts in (("Everything", (False, True)), ("Questions", (False,)), ("Writes", (True,))):
        times = {name: [one.milliseconds for one in sent if bool(one.title) in sorts] for name, sent in phases.items()}
        high = {name: statistics.quantiles(own, n=20, method="inclusive")[-1] for name, own in times.items()}
        for name, own in times.items():
            spread = f"{statistics.median(own):,.0f} | {high[name]:,.0f} | {high[name] / high['alone']:.1f}"
            print(f"| {what}, {name} | {len(own)} | {spread} | {max(own):,.0f} |")
    everything = [one for sent in phases.values() for one in sent]
    errors = {one.error for one in everything if one.error}
    is_whole = Counter(one["title"] for one in stored) == Counter(one.title for one in everything if one.title)
    print(f"\nThe import: {imported.json()['created']:,} rows in {imported.elapsed.total_seconds():.0f} s.", end=" ")
    print(f"The service's peak: {megabytes:,.0f} MB. Each write is stored once: {is_whole}.", *errors, sep="\n")
    raise SystemExit(bool(errors or not is_whole))


if __name__ == "__main__":
    main()
