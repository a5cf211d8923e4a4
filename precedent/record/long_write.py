"""One transaction of any size, which keeps other writers waiting only at its end."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from precedent.errors import PrecedentError
from precedent.record.derived.draft import Draft
from precedent.record.derived.upkeep import Progress
from precedent.record.entry import Author
from precedent.record.ledger import Ledger
from precedent.record.log import Batch, Record


@dataclass(frozen=True, kw_only=True)
class LongWrite:
    author: Author
    on: date
    fill: Callable[[Ledger, Batch | Draft], None]
    """Appends what follows from a ledger. It is called again, under the lock, if others wrote about the same."""
    last: Callable[[sa.Connection], None]
    """A part of the transaction, under the lock."""
    progress: Progress
    cores: int | None

    def store_in(self, record: Record) -> None:
        if record.can_write_later() and self._drafted(record):
            return
        with record.write(self.author, on=self.on) as batch:
            batch.progress = self.progress
            self.fill(batch.ledger, batch)
            self.last(batch.connection)

    def _drafted(self, record: Record) -> bool:
        """False where nothing was stored, because the draft no longer fits the record."""
        before = record.stored()
        assert before.stored
        with record.write_later(self.author, self.on) as (connection, locked):
            draft = Draft(connection, before.stored, self.on)
            try:
                self.fill(before, draft)
                draft.derive(self.progress, self.cores)
            except PrecedentError:
                if record.stored().lineage is before.lineage:  # Or else a redaction took its tables away.
                    raise
                return False
            batch = locked()
            if not (batch and batch.ledger.stored) or draft.is_overtaken(batch.ledger.stored):
                return False
            for one in draft.entries():
                unread: Any = one  # Its JSON is encoded as it stands.
                batch.id = one.batch
                batch.append(one.kind, one.subject, unread.changes, one.effective, unread.source)
            batch.flush()
            draft.copy_derived(batch.ledger.stored.seq)
            self.last(connection)
        return True
