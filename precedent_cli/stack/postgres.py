"""The PostgreSQL that the embedded Hindsight and n8n keep their data in."""

import dataclasses
import os
import pwd
import shutil
import signal
import stat
from pathlib import Path
from urllib.parse import quote

import platformdirs
import psycopg
from psycopg import sql

from precedent.errors import Unavailable
from precedent_cli.stack.installs import Installer
from precedent_cli.stack.processes import LOOPBACK, Child, free_port, inherited

USER = "precedent"


def _account() -> tuple[int, int] | None:
    """PostgreSQL refuses to run as root, so root runs it as nobody."""
    if os.geteuid() != 0:
        return None
    nobody = pwd.getpwnam("nobody")
    return nobody.pw_uid, nobody.pw_gid


def install_postgres(installer: Installer) -> Path:
    """Root's cache is usually closed to other accounts, in which case the machine's cache takes this one program."""
    cache = installer.cache.expanduser().resolve()
    if _account() and any(path.exists() and not path.stat().st_mode & stat.S_IXOTH for path in (cache, *cache.parents)):
        installer = dataclasses.replace(installer, cache=platformdirs.site_cache_path("precedent", appauthor=False))
    return installer.conda("postgresql", "postgresql=18", "pgvector")


class Postgres:
    """One server on loopback, behind a password. Its port stays the same across restarts."""

    name = "PostgreSQL"

    def __init__(self, installer: Installer, folder: Path, password: str) -> None:
        self._installer, self._folder, self.password = installer, folder, password
        self._cluster = folder / "postgresql"
        self._child: Child | None = None
        self.port = 0

    @property
    def alive(self) -> bool:
        return self._child is not None and self._child.alive

    def start(self) -> None:
        self.stop()
        programs = install_postgres(self._installer) / "bin"
        data = self._cluster / "data"
        if not data.exists():
            self._create(programs, data)
        self.port = self.port or free_port()
        options = [f"--port={self.port}", f"--listen_addresses={LOOPBACK}", "--unix_socket_directories="]
        self._child = self._run(programs / "postgres", data, *options, "--max_connections=200")
        self._child.start()
        self._child.wait_until(self._answers, self._installer.stopping)

    def stop(self) -> None:
        if self._child:
            self._child.stop()

    def url(self, database: str) -> str:
        return f"postgresql://{USER}:{quote(self.password, safe='')}@{LOOPBACK}:{self.port}/{database}"

    def ensure_database(self, database: str) -> str:
        """The URL of that database, made if it is missing."""
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            if not connection.execute("select 1 from pg_database where datname = %s", [database]).fetchone():
                connection.execute(sql.SQL("create database {}").format(sql.Identifier(database)))
        return self.url(database)

    def identity(self) -> str:
        """Differs for every cluster ever made, so it shows when the data has been thrown away."""
        with psycopg.connect(self.url("postgres")) as connection:
            return str(connection.execute("select system_identifier from pg_control_system()").fetchall()[0][0])

    def _create(self, programs: Path, data: Path) -> None:
        """Built under another name, so that an interrupted first start leaves no half-made cluster."""
        draft, password = self._cluster / "draft", self._cluster / "password"
        shutil.rmtree(draft, ignore_errors=True)
        self._cluster.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.mkdir(mode=0o700)
        password.write_text(self.password)
        if account := _account():
            for path in (self._cluster, draft, password):
                os.chown(path, *account)
        options = ["--auth=scram-sha-256", "--pwfile=../password", "--encoding=UTF8", "--locale=C"]
        try:
            self._run(programs / "initdb", draft, f"--username={USER}", *options).run(self._installer.stopping)
        finally:
            password.unlink()
        draft.rename(data)

    def _run(self, program: Path, data: Path, *options: str) -> Child:
        account = _account()
        # The other account cannot walk through root's workspace to the data, but it can be started inside it.
        reached_as = Path("/proc/self/cwd") if account and Path("/proc/self").exists() else data
        command: list[str | Path] = [program, "-D", reached_as, *options]
        env = inherited("PG") | {"LC_ALL": "C"}
        return Child("postgresql", command, self._folder, env, cwd=data, account=account, stop_signal=signal.SIGINT)

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url("postgres"), connect_timeout=5).close()
        except psycopg.OperationalError as error:
            if "password authentication failed" in str(error):
                raise Unavailable(
                    f"the data in {self._cluster} was made with another password than the workspace's; "
                    "stop `precedent up` and delete that folder, which holds nothing of the record"
                ) from None
            return False
        return True
