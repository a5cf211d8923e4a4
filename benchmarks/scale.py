"""Readiness, replay as of an earlier date and answers without a model, in the running service, at two sizes.

    python -m benchmarks.scale [--rows 10000 100000] [--repeats 5] [--released 719ed94] [--postgres]

Each timed request follows a write, apart from the first ones and the one marked "again". The service is first asked
about an audit of three systems, and then about one of them all. Memory is its peak, and its growth over a service on an
empty workspace. The released code is taken from git, and imports and serves the larger record by itself.
"""

import argparse
import io
import statistics
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from itertools import count
from pathlib import Path

import httpx
import psutil

from benchmarks.scale_record import TODAY, write_record
from tests.support.command import run_json
from tests.support.serving import Served
from tests.support.stack import PostgresServer, running_postgres

ROOT = Path(__file__).parent.parent


def checked_out(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit], stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return psutil.Process(pid).memory_info().rss / 2**20
    return next(int(line.split()[1]) for line in status.read_text().splitlines() if line.startswith("VmHWM")) / 1024


def milliseconds(request: Callable[[], httpx.Response]) -> float:
    began = time.perf_counter()
    request().raise_for_status()
    return 1000 * (time.perf_counter() - began)


def measure(
    folder: Path, server: PostgresServer | None, rows: int, repeats: int, code: Path = ROOT
) -> dict[str, float]:
    own = {"PYTHONPATH": str(code)} | ({"PRECEDENT_DATABASE_URL": server.fresh_url()} if server else {})
    files = write_record(folder / "files", rows) if rows else folder / "files"
    files.mkdir(parents=True, exist_ok=True)
    (files / "audits-small.csv").write_text(
        f"id,date,systems\nAUD-2,{TODAY + timedelta(days=90)},SYS-1; SYS-2; SYS-3\n"
    )
    run_json(folder / "home", "import", files, **own)
    with Served(folder / "home", **own) as service:
        results = {
            "first readiness of three systems (ms)": milliseconds(
                lambda: service.tool("check_readiness", audit="AUD-2")
            ),
            "peak memory so far (MB)": peak_megabytes(service.process.pid),
        }
        earlier, numbers = str(TODAY - timedelta(days=200)), count()
        requests = {
            "readiness": lambda: service.tool("check_readiness"),
            "readiness as of an earlier date": lambda: service.tool("check_readiness", as_of=earlier),
            "answer: status by id": lambda: service.post("/chat", message="What is the status of F-42?"),
            "answer: what is overdue": lambda: service.post("/chat", message="What is overdue?"),
            "recall by words": lambda: service.tool("recall_memory", query="treasury backup jobs lacking evidence"),
        }
        results["first readiness of everything (ms)"] = milliseconds(requests["readiness"])
        for name, request in requests.items():
            times = []
            for _ in range(repeats + 1):
                title = f"Gap number {next(numbers)}"
                service.tool("retain_memory", kind="finding", title=title, system="SYS-1").raise_for_status()
                times.append(milliseconds(request))
            results[f"{name} (ms)"] = statistics.median(times[1:])
        times = []
        for number in range(repeats + 1):
            test = {"subject": f"C-{number}", "result": "fail"}
            if rows:
                service.tool("retain_memory", kind="control_test", **test).raise_for_status()
            times.append(milliseconds(requests["readiness"]))
        results["readiness after a failed test (ms)"] = statistics.median(times[1:])
        again = [milliseconds(requests["readiness"]) for _ in range(repeats + 1)]
        results["readiness again (ms)"] = statistics.median(again[1:])
        results["peak memory (MB)"] = peak_megabytes(service.process.pid)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, nargs=2, default=(10_000, 100_000))
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--released", default="719ed94", help="the commit to compare with")
    parser.add_argument("--postgres", action="store_true", help="on a PostgreSQL that it starts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        server = stack.enter_context(running_postgres(folder / "server")) if options.postgres else None
        empty = measure(folder / "empty", server, 0, 1)
        small, large = (measure(folder / str(rows), server, rows, options.repeats) for rows in options.rows)
        code = checked_out(options.released, folder / "code")
        released = measure(folder / "released", server, options.rows[1], options.repeats, code)
        released_empty = measure(folder / "released empty", server, 0, 1, code)
    for results, base in ((small, empty), (large, empty), (released, released_empty)):
        results["growth over an empty workspace (MB)"] = results["peak memory (MB)"] - base["peak memory (MB)"]
    sizes = " | ".join(f"{rows:,} rows" for rows in options.rows)
    print(f"| | {sizes} | ratio | released, {options.rows[1]:,} rows | ratio to released |\n|---|{'--:|' * 5}")
    for name in small:
        now = f"{small[name]:,.0f} | {large[name]:,.0f} | {large[name] / small[name]:.1f}"
        print(f"| {name} | {now} | {released[name]:,.0f} | {large[name] / released[name]:.2f} |")


if __name__ == "__main__":
    main()
