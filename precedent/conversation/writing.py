"""The rule on writes: what relaxes anything needs the person's own words, or their yes."""

import hashlib
import secrets
from collections.abc import Sequence

import msgspec

from precedent.access import User
from precedent.conversation.transcript import Transcript
from precedent.conversation.turn import Step, Turn, Waiting
from precedent.errors import PrecedentError
from precedent.state import State
from precedent.workspace import Workspace
from precedent.writes.requests import Fact, Receipt, Request, Write
from precedent.writes.store import apply, plan

WRITE_TOOLS = ("retain_memory", "record_review")
NOT_YET = "**Not recorded yet.**"
DISCARDED = "Discarded:"


def step_for(request: Request, text: str, receipt: Receipt | None = None, error: str | None = None) -> Step:
    arguments = {name: value for name, value in msgspec.structs.asdict(request).items() if value}
    tool = "retain_memory" if isinstance(request, Fact) else "record_review"
    return Step(tool=tool, arguments=arguments, text=text, receipt=receipt, error=error)


def said_writes(state: State, turn: Turn, past: Sequence[Turn]) -> list[tuple[Request, Write]]:
    """What the person's own message asks to have written, as the model-free reader gets it."""
    from precedent.answers.reader import read_writes

    planned = []
    for request in read_writes(state, turn.message, past):
        try:
            planned.append((request, plan(state, request, turn.speaker)))
        except PrecedentError:
            continue  # What cannot be written vouches for nothing.
    return planned


def write_or_hold(
    workspace: Workspace,
    user: User,
    turn: Turn | None,
    request: Request,
    vouched: frozenset[str] | None,
    *,
    hold: bool = False,
) -> tuple[Step, Waiting | None]:
    """Store a request, or hold it for a yes where it relaxes what is not `vouched` for (None: all of it is)."""
    transcript = Transcript(workspace.database)
    # One request in one turn is one write, however often it is delivered.
    once = f"{turn.id if turn else secrets.token_hex(16)} {msgspec.json.encode(request).decode()}"
    with workspace.record.write(user.author("chat", turn.id if turn else None), once=once) as batch:
        if batch.repeated and turn:
            return next(
                step for step in transcript.steps(turn) if step.receipt and step.receipt.batch == batch.id
            ), None
        write, waiting = plan(workspace.state(), request, user), None
        if write.changes and (hold or (vouched is not None and not vouched.issuperset(write.relaxes))):
            id = hashlib.sha256(f"{turn.id if turn else once} {write.sentence}".encode()).hexdigest()[:24]
            waiting = Waiting(id=id, person=user.id, sentence=write.sentence, request=request, relaxes=write.relaxes)
            transcript.hold(batch.connection, turn, waiting)
            step = step_for(request, f"NOT stored. It waits for {user.name} to say yes: {write.sentence}")
        else:
            receipt = apply(batch, write)
            step = step_for(request, str(receipt), receipt)
        if turn:
            transcript.add_step(turn, step, batch.connection)
    return step, waiting


def confirm(workspace: Workspace, user: User, id: str, during: Turn | None = None) -> Receipt:
    """Store a waiting write. Its receipt joins the turn that said yes, else the one that proposed it."""
    transcript = Transcript(workspace.database)
    with workspace.record.write(user.author("chat", during.id if during else None)) as batch:
        waiting, proposed_in = transcript.settle(batch.connection, id, user, "confirmed")
        write = plan(workspace.state(), waiting.request, user)
        if not set(write.relaxes) <= set(waiting.relaxes):
            raise PrecedentError("the record has changed since that was proposed; say it again")
        receipt = apply(batch, write)
        if turn := during or proposed_in:
            transcript.add_step(turn, step_for(waiting.request, str(receipt), receipt), batch.connection)
    return receipt


def discard(workspace: Workspace, user: User, id: str) -> Waiting:
    with workspace.database.write() as connection:
        return Transcript(workspace.database).settle(connection, id, user, "discarded")[0]
