"""The connection to SQLite or PostgreSQL, its write locks, and bringing its tables up to date."""

import fcntl
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DatabaseError, DataError, IntegrityError, InterfaceError, ProgrammingError

from precedent.errors import PrecedentError, Unavailable
from precedent.record import conversations, tables

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_SECONDS = 300
_WRITE_LOCK, _CONVERSATIONS_LOCK = 0x50524543, 0x50524544
_KEPT_CONNECTIONS = 15
"""A new one costs PostgreSQL as much as a whole question."""
_SMALLEST_PAGE = 512
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
"""The first is what a missing table gives."""


class Damaged(Unavailable):
    """A SQLite file is no longer the database that it was."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"the database at {path} is damaged: {cause}; `precedent restore --replace` puts a backup in its place"
        )
        self.path = path


class Database:
    def __init__(self, url: str | None, folder: Path) -> None:
        address = _address(url, folder)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.path = Path(address.database or "") if self.is_sqlite else None
        self._name = str(self.path or address.render_as_string(hide_password=True))
        # Writers queue here, in turn, and so keep no connection from the readers while they wait.
        self._writing = threading.Lock()
        self._conversing = threading.Lock() if self.is_sqlite else nullcontext()
        # No limit on connections beyond the pool: a reader must never queue behind writers that wait for the lock.
        pool: dict[str, Any] = {"pool_size": _KEPT_CONNECTIONS, "max_overflow": -1, "pool_use_lifo": True}
        if self.is_sqlite:
            options = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None, "check_same_thread": False}
            self.engine = sa.create_engine(address, connect_args=options, hide_parameters=True, **pool)
            sa.event.listen(self.engine, "connect", self._prepare_sqlite)
        else:
            self.engine = sa.create_engine(
                address, connect_args={"connect_timeout": 10}, pool_pre_ping=True, hide_parameters=True, **pool
            )
        try:
            if self.path and _size(self.path) < _SMALLEST_PAGE:
                self._create(self.path)
            self._migrate()
            if self.path:
                self._set_conversations_apart()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def one_moment(self) -> Iterator[sa.Connection]:
        """For reading, with nothing that others write meanwhile."""
        with self.read() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """One transaction, alone among all writers on all machines. Never nest two: they would deadlock."""
        with self._explained(), self._in_turn(), self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")  # IMMEDIATE would lock the conversations too.
            self._lock(connection)
            yield connection

    @contextmanager
    def write_later(self) -> Iterator[tuple[sa.Connection, Callable[[], None]]]:
        """A transaction for temporary tables alone, which the function that comes with it turns into a `write`."""

        def lock() -> None:
            turn.enter_context(self._in_turn())
            self._lock(connection)

        with self._explained(), self.engine.connect() as connection:
            try:
                with ExitStack() as turn, connection.begin():
                    if self.is_sqlite:
                        connection.exec_driver_sql("BEGIN")
                    yield connection, lock
            finally:
                connection.invalidate()  # It is closed, and its tables go with it.

    def has_temporary_tables(self) -> bool:
        """PostgreSQL allows them unless its administrator has said otherwise."""
        with self.read() as connection:
            is_allowed = sa.func.has_database_privilege(sa.func.current_database(), "TEMPORARY")
            return self.is_sqlite or bool(connection.scalar(sa.select(is_allowed)))

    def _lock(self, connection: sa.Connection) -> None:
        if self.is_sqlite:
            _lock_file_of(connection, tables.settings)
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_WRITE_LOCK)))

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        if not self._writing.acquire(timeout=LOCK_WAIT_SECONDS if self.is_sqlite else -1):
            raise Unavailable(f"the database at {self._name} has been kept by another write for minutes; try again")
        try:
            yield
        finally:
            self._writing.release()

    @contextmanager
    def converse(self) -> Iterator[sa.Connection]:
        """A short transaction that writes only to `conversations.TABLES`, and so does not wait for an import."""
        with self._explained(), self._conversing, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock_shared(_CONVERSATIONS_LOCK)))
            yield connection

    @contextmanager
    def conversations_held(self, connection: sa.Connection) -> Iterator[Callable[[sa.Table], sa.Connection]]:
        """Inside a `write`: nobody else converses, and this gives the connection through which to change a table.

        SQLite cannot commit two files as one. Theirs is committed first, as the block ends, so end the write with it.
        """
        if not self.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_CONVERSATIONS_LOCK)))
            yield lambda table: connection
            return
        with self.converse() as own:
            _lock_file_of(own, conversations.turns)
            yield lambda table: own if table.schema == conversations.SCHEMA else connection

    @contextmanager
    def alive(self, id: str) -> Iterator[None]:
        """Be seen by `is_alive` until the block ends or the process does, however that goes. `id` is 12 hex digits."""
        if self.path:
            sign = self._sign(id)
            with sign.open("wb") as file:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX)
                    yield
                finally:
                    sign.unlink(missing_ok=True)
            return
        with self._explained():
            connection = self.engine.connect()
        try:
            with self._explained():
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_lock_key(id))))
            yield
        finally:
            with suppress(DatabaseError, InterfaceError):  # The block's work stands, even if the server has gone since.
                connection.close()

    def is_alive(self, connection: sa.Connection, id: str) -> bool:
        """Asked with a shared lock, so that two who ask at once do not take each other for the holder."""
        if not self.path:
            return not connection.scalar(sa.select(sa.func.pg_try_advisory_xact_lock_shared(_lock_key(id))))
        try:
            with self._sign(id).open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except FileNotFoundError:
            return False
        with suppress(OSError):
            self._sign(id).unlink()
        return False

    def _sign(self, id: str) -> Path:
        return Path(f"{self.path}.{id}.lock")

    def setting(self, name: str) -> str | None:
        with self.read() as connection:
            return read_setting(connection, name)

    def keep_setting(self, name: str, value: str) -> None:
        with self.write() as connection:
            connection.execute(tables.settings.delete().where(tables.settings.c.name == name))
            connection.execute(tables.settings.insert().values(name=name, value=value))

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (IntegrityError, ProgrammingError):
            raise
        except (DataError, UnicodeEncodeError) as error:
            raise PrecedentError("the text holds a character that cannot be stored; send plain UTF-8 text") from error
        except (DatabaseError, InterfaceError) as error:
            cause = str(error.orig).strip().splitlines()[0]
            # An error with no code is Python's own, at stored text that is not UTF-8.
            if self.path and getattr(error.orig, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                if _is_damaged(beside := conversations.file_beside(self.path)):
                    raise Unavailable(
                        f"the file of conversations, {beside}, is damaged; "
                        "move it away to go on without them, since the record is not in it"
                    ) from error
                raise Damaged(self.path, cause) from error
            raise Unavailable(f"the database at {self._name} cannot be used: {cause}") from error

    def _create(self, path: Path) -> None:
        """SQLite takes an emptied file for a new database. No file of ours is ever seen empty, so that is damage."""
        from filelock import FileLock

        with FileLock(f"{path}.lock"):
            if _size(path) >= _SMALLEST_PAGE:
                return
            if path.exists():
                raise Damaged(path, "the file has been emptied")
            try:
                with self.read() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            except BaseException:
                path.unlink(missing_ok=True)
                raise

    def _migrate(self) -> None:
        known = sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        with self.read() as connection:
            has_version = sa.inspect(connection).has_table("alembic_version")
            current = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if has_version else None
        if current == known[-1]:
            return
        if current is not None and current not in known:
            raise PrecedentError(
                f"the workspace at {self._name} has format {current}, from a newer Precedent than this one "
                f"(format {known[-1]}); upgrade Precedent"
            )
        with self._alone() if self.path else self.write() as connection:
            upgrade(connection, "head")

    def _set_conversations_apart(self) -> None:
        with self.read() as connection:
            if conversations.are_apart(connection):
                return
        for step in (conversations.copy_apart, conversations.drop_from_the_record):
            with self._alone() as connection:
                step(connection)

    @contextmanager
    def _alone(self) -> Iterator[sa.Connection]:
        """A transaction on both of SQLite's files, which need not have any table yet."""
        from filelock import FileLock

        # Changing the journal does not wait for other connections as a write does, so first commands take turns.
        with FileLock(f"{self.path}.lock"), self._explained(), self.engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _prepare_sqlite(self, connection: sqlite3.Connection, _: object) -> None:
        assert self.path
        connection.execute("PRAGMA synchronous=FULL")  # An acknowledged write survives a power cut.
        connection.execute(f"ATTACH ? AS {conversations.SCHEMA}", (str(conversations.file_beside(self.path)),))
        connection.execute(f"PRAGMA {conversations.SCHEMA}.synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")  # Redacted text does not linger in free pages.


def upgrade(connection: sa.Connection, revision: str) -> None:
    # Imported late, as they take longer than the rest of a command.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def read_setting(connection: sa.Connection, name: str) -> str | None:
    return connection.scalars(sa.select(tables.settings.c.value).where(tables.settings.c.name == name)).first()


def _is_damaged(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _lock_key(id: str) -> sa.ColumnElement[int]:
    return sa.literal(int(id, 16), sa.BigInteger)


def _address(url: str | None, folder: Path) -> sa.URL:
    if not url:
        return sa.URL.create("sqlite", database=str(folder / "precedent.db"))
    try:
        address = sa.make_url(url)
    except (ArgumentError, ValueError):
        address = None
    if address is None or address.get_backend_name() not in ("postgres", "postgresql"):
        raise PrecedentError("PRECEDENT_DATABASE_URL must look like postgresql://user:password@host:5432/database")
    return address.set(drivername="postgresql+psycopg")


def _lock_file_of(connection: sa.Connection, table: sa.Table) -> None:
    connection.exec_driver_sql(f"DELETE FROM {table.name} WHERE false")
