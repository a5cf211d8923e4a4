"""Import a large tracker, and compare with `sqlite-utils insert` on the same file.

    python benchmarks/import_rows.py [--rows 100000] [--formats csv json jsonl xlsx]

Each command runs as a user would run it, in a process of its own, into an empty database. `sqlite-utils` reads no
workbooks, so xlsx is compared with its time for the CSV of the same rows.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import xlsxwriter

BIN = Path(sys.executable).parent
FORMATS = ("csv", "json", "jsonl", "xlsx")
FAULTS = ("is not reviewed", "has no owner", "lacks evidence", "is out of date", "was changed without approval")
THINGS = ("Access list", "Backup job", "Vendor register", "Model card", "Alert threshold", "Retention rule")
STATUSES = ("Open", "In Progress", "Not Implemented", "Implemented", "Closed", "Risk Accepted")


class Measured(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    output: bytes


def tracker(rows: int) -> Iterator[dict[str, str]]:
    """In somebody else's columns, with day-first dates, so that mapping and parsing are part of the work."""
    choose = random.Random(1)
    for number in range(rows):
        raised = date(2023, 1, 1) + timedelta(days=choose.randrange(1200))
        yield {
            "Ref": f"IA-{number:06}",
            "Finding": f"{choose.choice(THINGS)} {choose.randrange(10_000)} {choose.choice(FAULTS)}",
            "Application": f"System {choose.randrange(40)}",
            "Risk Rating": choose.choice(("Critical", "High", "Moderate", "Low")),
            "Current Status": choose.choice(STATUSES),
            "Responsible Officer": f"Owner {choose.randrange(300)}",
            "Date Raised": f"{raised:%d/%m/%Y}",
            "Target Date": f"{raised + timedelta(days=choose.randrange(30, 400)):%d/%m/%Y}",
            "Department": f"Unit {choose.randrange(25)}",
            "Comments": f"Discussed at meeting {choose.randrange(500)}; evidence to follow from the team that runs it.",
        }


def write(path: Path, rows: int) -> None:
    """Row by row: a child process starts with its parent's memory, which would count towards its peak."""
    headers = list(next(tracker(1)))
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_row(0, 0, headers)
            for number, row in enumerate(tracker(rows), 1):
                sheet.write_row(number, 0, list(row.values()))
        return
    with path.open("w", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, headers)
            writer.writeheader()
            writer.writerows(tracker(rows))
        elif path.suffix == ".jsonl":
            file.writelines(json.dumps(row) + "\n" for row in tracker(rows))
        else:
            file.writelines(f"{',' if number else '['}\n{json.dumps(row)}" for number, row in enumerate(tracker(rows)))
            file.write("\n]\n")


def measure(*command: object, home: Path) -> Measured:
    own = {name: value for name, value in os.environ.items() if not name.startswith(("PRECEDENT_", "HINDSIGHT_"))}
    start = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)),
        env=own | {"PRECEDENT_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Measured(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, kilobytes / 1024, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    arguments = parser.parse_args()
    print(f"| {arguments.rows:,} rows | import | peak memory | sqlite-utils | ratio | by CPU time | same file again |")
    print("|---" * 7 + "|")
    for format in arguments.formats:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            file, plain = (folder / f"tracker.{suffix}" for suffix in (format, format.replace("xlsx", "csv")))
            for path in {file, plain}:
                write(path, arguments.rows)
            flags = {".csv": ["--csv"], ".jsonl": ["--nl"], ".json": []}[plain.suffix]
            copy = measure(BIN / "sqlite-utils", "insert", folder / "plain.db", "rows", plain, *flags, home=folder)
            first = measure(BIN / "precedent", "import", file, "--json", home=folder)
            again = measure(BIN / "precedent", "import", file, "--json", home=folder)
        assert json.loads(first.output)["created"] == json.loads(again.output)["unchanged"] == arguments.rows
        print(
            f"| {format} | {first.seconds:.1f} s | {first.megabytes:,.0f} MB | {copy.seconds:.1f} s "
            f"| {first.seconds / copy.seconds:.1f} | {first.processor_seconds / copy.processor_seconds:.1f} "
            f"| {again.seconds:.1f} s, {again.megabytes:,.0f} MB |",
            flush=True,
        )


if __name__ == "__main__":
    main()
