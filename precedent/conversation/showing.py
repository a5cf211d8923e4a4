"""A closed turn as a person, or a program, is given it."""

from datetime import date
from typing import Any

from precedent.conversation.turn import Reply, Turn
from precedent.words import day, listed

_MOST_SOURCES = 8


def footer(reply: Reply, pinned_today: date | None) -> str:
    mode = "Answered from the record, without a model." if reply.answered_by == "record" else ""
    return " ".join(part for part in (mode, f"Today is pinned to {day(pinned_today)}." if pinned_today else "") if part)


def sources_line(reply: Reply) -> str:
    return f"Sources: {listed(map(str, reply.sources), _MOST_SOURCES)}." if reply.sources else ""


def as_json(turn: Turn, pinned_today: date | None) -> dict[str, Any]:
    """`output` is everything in one text, for a chat window that shows nothing else."""
    reply = turn.reply
    assert reply, "only a closed turn can be shown"
    closing = footer(reply, pinned_today)
    extras = [*(f"Warning: {warning}" for warning in reply.warnings), sources_line(reply), closing]
    return {
        "answer": "\n\n".join(part for part in (reply.answer, closing) if part),
        "answered_by": reply.answered_by,
        "sources": [str(source) for source in reply.sources],
        "warnings": list(reply.warnings),
        "turn": turn.id,
        "output": "\n\n".join(part for part in (reply.answer, *extras) if part),
    }
