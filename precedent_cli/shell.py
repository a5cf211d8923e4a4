"""What every command shares: its common options, the workspace and the terminal."""

import re
import sys
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from precedent.workspace import Workspace

Demo = Annotated[bool, typer.Option("--demo", help="Use the demo's own workspace.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def iso_date(text: str) -> date:
    """A parser for options."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f'"{text}" is not a date; write it as YYYY-MM-DD') from None


def bundled(name: str) -> Path:
    """`workflows` or `seed_history`, in a wheel or in a checkout."""
    here = Path(__file__).parent
    return here / "bundled" / name if (here / "bundled" / name).is_dir() else here.parent / name


def open_workspace(demo: bool) -> "Workspace":
    """Use it in a `with`. The demo is loaded on first use."""
    from precedent.workspace import Workspace

    workspace = Workspace(demo=demo)
    if demo and workspace.database.setting("today") is None:
        from ingestion.demo import seed_demo

        seed_demo(workspace, bundled("seed_history"))
    return workspace


def plain(text: object) -> str:
    """Text from files and pages, with nothing left in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", str(text))


def console(*, stderr: bool = False) -> "Console":
    """Markup is off, so pass a `rich.text.Text` for style. Lines are not broken when the output is a pipe."""
    from rich.console import Console

    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=10_000 if piped else None)


def say(text: str = "", style: str | None = None) -> None:
    console().print(plain(text), style=style)


def warn(text: str) -> None:
    console(stderr=True).print(f"warning: {plain(text)}", style="yellow")


def print_json(value: object) -> None:
    import msgspec

    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
    sys.stdout.buffer.flush()
