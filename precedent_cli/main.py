"""The `precedent` command."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Annotated

import typer

from precedent.errors import PrecedentError
from precedent_cli import commands
from precedent_cli.shell import plain


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(version("precedent-agent"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A compliance agent that remembers what auditors and reviewers decided.

    Exit status: 0 done; 1 done, but rows were rejected, a gate tripped or verification failed; 2 nothing done.
    """


def build() -> typer.Typer:
    app = typer.Typer(callback=_root, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(importlib.import_module(f"{commands.__name__}.{module.name}").app)
    return app


def main() -> None:
    # A large record is many long-lived objects with no cycles, which the default setting would scan again and again.
    gc.set_threshold(50_000, 20, 100)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal that lacks a character must not lose the answer.
    try:
        build()(prog_name="precedent")
    except PrecedentError as error:
        typer.echo(f"precedent: {plain(error)}", err=True)
        sys.exit(2)
    except OSError as error:
        typer.echo(f"precedent: {plain(error.filename or 'the system refused')}: {error.strerror or error}", err=True)
        sys.exit(2)
