"""The seven tools, bound to one person and one turn. The agent and the model-free answers both work through them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cache, cached_property
from typing import Any

from msgspec import structs

from precedent.access import User
from precedent.conversation.telling.pages import tell_audit
from precedent.conversation.telling.recurring import recurring
from precedent.conversation.transcript import Transcript
from precedent.conversation.turn import Step, Turn, Waiting
from precedent.conversation.vouching import said_writes, the_persons
from precedent.conversation.writing import DISCARDED, discard, meant, step_for, write_or_hold
from precedent.errors import PrecedentError
from precedent.language.prose import count, shortened
from precedent.memory import Memory
from precedent.memory.recall import Recall
from precedent.proposals.obligations import for_obligations
from precedent.proposals.requests import for_requests
from precedent.proposals.result import Proposal
from precedent.queries.arguments import Asked, read_query
from precedent.queries.reading import reading
from precedent.queries.run import Result, run
from precedent.queries.telling import MOST_IDS, link, tell_result
from precedent.readiness import Readiness, assess
from precedent.readiness.looking_back import LookBack, look_back
from precedent.readiness.report import sources_told, tell_briefly
from precedent.record import kinds
from precedent.state import State
from precedent.state.pages.history import VersionAudit
from precedent.understanding.updates.undoing import Undo
from precedent.workspace import Workspace
from precedent.writes.fields import one_of, required
from precedent.writes.naming import obligations_of
from precedent.writes.requests import Receipt, Request
from precedent.writes.store import plan, undo

RESULT_CHARACTERS = 2400
"""With results no longer than this, a turn of two model calls fits the per-minute limit of Groq's free tier."""
OPENING_CHARACTERS = 900
_MOST_ROWS = 100
_MOST_SOURCES = 20
PAPER_TRAIL = "Said in earlier conversations (a paper trail, not facts):"
SYNTHESIS = "Memory's synthesis (unchecked):"
_PAST_TURNS = 20
_ONLY_A_SEARCH = "(A search, not a complete list: for every match, a count or none, call query_record.)"


def within(lines: Sequence[str], most: int, noun: str = "line") -> str:
    """As many whole lines as fit, and how many did not."""
    kept: list[str] = []
    for line in lines:
        if kept and sum(map(len, kept)) + len(kept) + len(line) > most:
            return "\n".join([*kept, f"({count(len(lines) - len(kept), f'more {noun}')} left out; ask more narrowly.)"])
        kept.append(line if len(line) <= most else shortened(line, most))
    return "\n".join(kept)


class Tools:
    """Each call is kept as a step, and `last` is the latest. One that cannot be done raises `PrecedentError`."""

    def __init__(
        self,
        workspace: Workspace,
        memory: Memory,
        speaker: User,
        turn: Turn | None,
        progress: Callable[[str], None] = lambda step: None,
    ) -> None:
        self._workspace = workspace
        self._memory = memory
        self._transcript = Transcript(workspace.database)
        self._turn = turn
        self._progress = progress
        self.speaker = speaker
        self.last = Step(tool="")
        self.asks_first = False
        self.only_reads = False
        """For the record's own answer beside a model's: nothing is written, undone or asked of a model again."""
        self.room = RESULT_CHARACTERS
        """How many characters a result may take."""

    @cached_property
    def past(self) -> Sequence[Turn]:
        """The conversation's closed turns, oldest first."""
        if self._turn is None:
            return ()
        turns = self._transcript.conversation(self.speaker, self._turn.session, _PAST_TURNS)
        return [turn for turn in turns if turn.reply and turn.id != self._turn.id]

    def state(self, as_of: date | None = None, known_at: date | None = None) -> State:
        return self._workspace.state(as_of, known_at)

    def recall(self, query: str, *, opening: bool = False) -> Recall:
        tool, most = ("open_turn", OPENING_CHARACTERS) if opening else ("recall_memory", self.room)
        with self._trying(_call(tool, query=query)) as call:
            recall = self._memory.recall(required(query, "query", "what to look for, in words"), person=self.speaker.id)
        lines = [f"- {shortened(found.text, most // 2)}" for found in recall.items]
        text = within(lines, most - len(_ONLY_A_SEARCH), "item")
        shown = text.count("\n- ") + 1
        if recall.left_out and shown >= len(lines):
            text += f"\n({count(recall.left_out, 'more item')} left out; ask more narrowly.)"
        text = f"{text or 'The search found nothing.'}\n{_ONLY_A_SEARCH}"
        if recall.said:
            said = [f"- {shortened(exchange.text, most // 5)}" for exchange in recall.said[: 1 if opening else 3]]
            text += "\n".join(["", PAPER_TRAIL, *said])
        sources = tuple(found.citation for found in recall.items[:shown])
        self._keep(call, text=text, sources=sources, warnings=tuple(recall.warnings))
        return recall

    def query(self, asked: Asked) -> Result:
        with self._trying(_call("query_record", **structs.asdict(asked))) as call:
            state_on = cache(self.state)
            query = read_query(asked, state_on)
            result = run(state_on(query.as_of, query.known_at), query)
        self._keep(
            call,
            text=tell_result(result, rows=_MOST_ROWS, room=self.room),
            sources=tuple(map(result.state.cite, result.items[:_MOST_SOURCES])),
            query=query,
            reading=reading(query),
            total=result.total,
            items=tuple(result.items.part(0, MOST_IDS).ids()),
            link=link(result),
        )
        return result

    def reflect(self, question: str) -> str | None:
        """Hindsight's synthesis, where a model is configured."""
        if self.only_reads:
            return None
        counted = recurring(self.state(), question)
        reflection = self._memory.reflect(question.strip() or "What recurs across audits?")
        text = "Counted in the record:\n" + within(counted.text.splitlines(), self.room * 2 // 3)
        if reflection.text:
            text += f"\n{SYNTHESIS}\n{shortened(reflection.text, self.room // 3)}"
        call = Step(tool="reflect_on_history", arguments={"question": question})
        self._keep(call, text=text, sources=counted.sources, warnings=tuple(reflection.warnings))
        return reflection.text

    def readiness(self, audit: str | None = None, as_of: date | None = None, known_at: date | None = None) -> Readiness:
        state = self.state(as_of, known_at)
        with self._trying(_call("check_readiness", audit=audit, as_of=as_of, known_at=known_at)) as call:
            readiness = assess(state, audit)
        text, sources = tell_briefly(state, readiness, self.room), sources_told(readiness, state)
        self._keep(call, text=text, sources=sources, verdict=readiness.verdict)
        return readiness

    def look_back(self, audit: kinds.Audit) -> LookBack:
        return look_back(self._workspace, audit.id)

    def proposals(
        self, audits: Sequence[str], only: Sequence[tuple[str, str]], framework: str
    ) -> tuple[list[Proposal], tuple[str, ...]]:
        """For these audits' lists, or these items, or else a framework's obligations; with any warnings."""
        state = self.state()
        items = [state.item(*key) for key in only] if audits or only else [*obligations_of(state, framework)]
        requests = [one for one in items if isinstance(one, kinds.AuditRequest)]
        found = [
            for_requests(state, self._memory, audit, [one for one in requests if one.audit == id])
            for id in dict.fromkeys((*audits, *(one.audit for one in requests)))
            if (audit := state.audit(id))
        ]
        if obligations := [one for one in items if isinstance(one, kinds.Obligation)]:
            found.append(for_obligations(state, self._memory, obligations))
        return [one for some in found for one in some.proposals], tuple(one for some in found for one in some.warnings)

    def audit_pages(self, site: str, version: str, after: str = "", device: str = "") -> VersionAudit:
        from precedent.versions.auditing import AuditRequest, audit_site, checked

        with self._trying(_call("run_page_audit", site=site, version=version, after=after, device=device)) as call:
            self.speaker.require("audit pages")
            is_mobile = one_of(device or "desktop", "device", {"desktop": "desktop", "mobile": "mobile"}) == "mobile"
            request = AuditRequest(site=site, version=version, after=after, device="mobile" if is_mobile else "desktop")
            request, turn = checked(self.state(), request), self._turn.id if self._turn else None
            once = turn and f"{turn} audit {request.site} {request.version} {request.device}"
            author = self.speaker.author("audit", turn)
            audited = audit_site(self._workspace, self._memory, request, author, progress=self._progress, once=once)
        audit = audited.audit
        told = tell_audit(self.state(), audit)
        self._keep(
            call,
            text=within(told.text.splitlines(), self.room),
            sources=(*told.sources, *(self.state().cite(ruling) for ruling in audited.recalled)),
            warnings=(*told.warnings, *audited.warnings),
            audited=(audit.site, audit.version),
        )
        return audit

    def write(self, request: Request, *, ask_first: bool = False) -> Receipt | None:
        """Store what the person said. With `ask_first` it waits for their yes, and None comes back."""
        if self.only_reads:
            return None
        self._write(request, ask_first or self.asks_first)
        return self.last.receipt

    def propose(self, request: Request) -> Waiting | None:
        """What a model, or any other caller, asks to have written."""
        if self._turn is None:
            return self._write(request, False)
        state = self.state()
        with self._trying(step_for(request)):
            write = plan(state, request, self.speaker)
        theirs = the_persons(said_writes(state, self._turn, self.past), write)
        return self._write(theirs or request, theirs is None)

    def undo(self, which: Undo) -> str:
        """Take back the person's latest such write, and say what it was."""
        if self.only_reads or self._turn is None:
            raise PrecedentError('say "undo" by itself to take the latest write back')
        here = None if which.about or which.batch else self._turn.conversation
        return self._take_back(meant(self.state(), self._transcript.receipts(self.speaker, here), which))

    def retract(self) -> str:
        """Take back what the last update stored, discard what it holds, and say what that was."""
        if self.only_reads:
            return ""
        last = next(turn for turn in reversed(self.past) if turn.reply and turn.reply.writes)
        undone = self.state().ledger.undone
        held = [one for one in self._transcript.waiting(last) if not one.outcome]
        self.asks_first |= bool(held)  # What was in doubt may still be.
        told = [f"{DISCARDED} {discard(self._workspace, self.speaker, one.id).sentence}" for one in held]
        stored = [step.receipt for step in reversed(self._transcript.steps(last)) if step.receipt]
        live = [receipt for receipt in stored if receipt.batch and receipt.batch not in undone]
        return "\n\n".join([*told, *([self._take_back(live)] if live else [])])

    def _take_back(self, receipts: Sequence[Receipt]) -> str:
        """An undo that waits for approval is told by its receipt, when the turn is closed."""
        gone = []
        for batch, receipt in {receipt.batch: receipt for receipt in receipts if receipt.batch}.items():
            once = f"{self._turn.id} undo {batch}" if self._turn else None
            if waiting := undo(self._workspace, batch, self.speaker, "chat", once).waiting:
                self._keep(Step(tool="undo", text=str(waiting), receipt=waiting))
            else:
                gone.append(
                    f"the request for approval of this: {receipt.sentence}" if receipt.sign_off else receipt.sentence
                )
        self._memory.nudge()
        if not gone:
            return ""
        text = "Taken back: " + " ".join(dict.fromkeys(gone))
        self._keep(Step(tool="undo", text=text))
        return text

    def _write(self, request: Request, hold: bool) -> Waiting | None:
        with self._trying(step_for(request)):
            self.last, waiting = write_or_hold(self._workspace, self.speaker, self._turn, request, hold=hold)
        self._memory.nudge()
        return waiting

    def _keep(self, call: Step, **outcome: Any) -> None:
        self.last = structs.replace(call, **outcome)
        if self._turn and (self.last.audited or not self.only_reads):
            self._transcript.add_step(self._turn, self.last)

    @contextmanager
    def _trying(self, call: Step) -> Iterator[Step]:
        try:
            yield call
        except PrecedentError as error:
            self._keep(call, error=str(error))
            raise


def _call(tool: str, /, **arguments: object) -> Step:
    return Step(tool=tool, arguments={name: str(value) for name, value in arguments.items() if value})
