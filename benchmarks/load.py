"""Twenty people in conversation at once, without a model, first alone and then while two page audits run.

    python -m benchmarks.load [--people 20] [--rows 1000]

The service, Hindsight and Chromium are real. Nobody pauses between messages, and each round of theirs has a write.
Exits 1 on any error, or if a write is missing or the chain does not verify.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.scale_record import write_record
from precedent.record.kinds import Finding
from precedent.users import Users
from precedent.versions.sites import register_site
from tests.support.banks import open_workspace
from tests.support.command import run_json
from tests.support.serving import Served, serving_shop
from tests.support.stack import running_hindsight, running_postgres

QUESTIONS = ("Are we ready?", "What is the status of F-42?", "Who owns it?", "Anything about our suppliers?")


class Sent(NamedTuple):
    milliseconds: float
    error: str | None
    warned: bool
    title: str | None


def send(service: Served, token: str, path: str, **body: str) -> Sent:
    began = time.perf_counter()
    try:
        answer = service.post(path, {"Authorization": f"Bearer {token}"}, **body).raise_for_status().json()
        error, warned = None, bool(answer.get("warnings"))
    except httpx.HTTPError as failure:
        error, warned = str(failure), False
    return Sent(1000 * (time.perf_counter() - began), error, warned, body.get("title"))


def converse(service: Served, token: str, numbers: count, go_on: Callable[[], bool]) -> list[Sent]:
    sent: list[Sent] = []
    while not sent or go_on():
        sent += [send(service, token, "/chat", message=question) for question in QUESTIONS]
        title = f"Gap number {next(numbers)}"
        sent.append(send(service, token, "/tools/retain_memory", kind="finding", title=title, system="SYS-1"))
    return sent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=int, default=20)
    parser.add_argument("--rows", type=int, default=1000)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(running_postgres(folder / "postgres"))
        service = Served(folder / "home", stack.enter_context(running_hindsight(folder / "hindsight", postgres)))
        run_json(service.home, "import", write_record(folder / "files", options.rows))
        run_json(service.home, "memory", "sync", **service.environment)
        workspace, shop = stack.enter_context(open_workspace(service.home)), stack.enter_context(serving_shop())
        tokens = [Users(workspace).add(f"Person {number}", "lead")[1] for number in range(options.people)]
        sites = ("First shop", "Second shop")
        for site in sites:
            register_site(workspace, site, f"{shop.url}/store_v1/index.html", workspace.owner.author("command"))
        stack.enter_context(service)
        pool, numbers = stack.enter_context(ThreadPoolExecutor(options.people + len(sites))), count()

        def everyone(go_on: Callable[[], bool]) -> list[Sent]:
            return [
                one for sent in pool.map(lambda token: converse(service, token, numbers, go_on), tokens) for one in sent
            ]

        phases = {"conversations alone": everyone(lambda: False)}
        audits = [pool.submit(send, service, tokens[0], "/tools/run_page_audit", site=s, version="v1") for s in sites]
        phases["conversations during the audits"] = everyone(lambda: not all(audit.done() for audit in audits))
        phases["the audits"] = [audit.result() for audit in audits]
        state, verified = workspace.state(), workspace.record.verify().ok

    print("| | requests | errors | with a warning | median (ms) | slowest (ms) |\n|---|--:|--:|--:|--:|--:|")
    for name, sent in phases.items():
        times = [one.milliseconds for one in sent]
        counts = f"{len(sent)} | {sum(bool(one.error) for one in sent)} | {sum(one.warned for one in sent)}"
        print(f"| {name} | {counts} | {statistics.median(times):,.0f} | {max(times):,.0f} |")
    everything = [one for sent in phases.values() for one in sent]
    errors = {one.error for one in everything if one.error}
    lost = {one.title for one in everything if one.title} - {finding.title for finding in state.all(Finding)}
    walked = [f"{len(h.current)} findings and {len(h.versions[0].missed)} stages missed" for h in state.sites.values()]
    print(
        f"\nWrites lost: {len(lost)}. The chain verifies: {verified}. Audits: {'; '.join(walked)}.", *errors, sep="\n"
    )
    raise SystemExit(bool(errors or lost or not verified))


if __name__ == "__main__":
    main()
