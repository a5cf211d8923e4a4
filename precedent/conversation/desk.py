"""What an answer without a model may do, and what it hands back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from precedent.access import User
from precedent.conversation.turn import Ref, Turn
from precedent.state import Citation, State
from precedent.versions.history import VersionAudit
from precedent.writes.requests import Receipt, Request

if TYPE_CHECKING:
    from datetime import date

    from precedent.memory.recall import Recall
    from precedent.readiness import Readiness


class Answer(Struct, frozen=True, kw_only=True):
    text: str
    """Markdown. Receipts, warnings and sources are added to it later; it may be empty after a write."""
    sources: tuple[Citation, ...] = ()
    focus: tuple[Ref, ...] = ()
    warnings: tuple[str, ...] = ()


class Desk(Protocol):
    """The tools, bound to one turn. Each call is kept as a step; one that cannot be done raises `PrecedentError`."""

    @property
    def speaker(self) -> User: ...

    @property
    def past(self) -> Sequence[Turn]:
        """The conversation's closed turns, oldest first."""

    def state(self, as_of: "date | None" = None, known_at: "date | None" = None) -> State: ...

    def recall(self, query: str) -> "Recall": ...

    def reflect(self, question: str) -> str | None:
        """Hindsight's synthesis, where a model is configured."""

    def readiness(
        self, audit: str | None = None, as_of: "date | None" = None, known_at: "date | None" = None
    ) -> "Readiness": ...

    def audit_pages(self, site: str, version: str, after: str = "", device: str = "") -> VersionAudit: ...

    def write(self, request: Request, *, ask_first: bool = False) -> Receipt | None:
        """Store what the person said. With `ask_first` it waits for their yes, and None comes back."""

    def undo(self) -> str:
        """Take back the conversation's latest write, and say what it was."""
