"""The agent's six tools."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Request
from pydantic import BaseModel, Field

from precedent.conversation.tools import Tools
from precedent.conversation.turn import Waiting
from precedent.errors import NotAllowed
from precedent.writes.fields import a_date
from precedent.writes.requests import FACT_KINDS, Fact, Ruling
from tool_service.access import WORKFLOW, Caller, CurrentService, own_turn
from tool_service.bodies import Body, Text

router = APIRouter(prefix="/tools", tags=["tools"])


def _tools(
    request: Request,
    service: CurrentService,
    caller: Caller,
    turn_id: Annotated[
        str | None, Header(alias="X-Precedent-Turn", description="The open turn; required of the workflow.")
    ] = None,
) -> Tools:
    if not turn_id:
        if caller is WORKFLOW:
            raise NotAllowed("the workflow acts only for the speaker of a turn; send the header X-Precedent-Turn")
        return Tools(service.workspace, service.memory, caller, None)
    turn = own_turn(request, service, caller, turn_id)
    if turn.reply:
        raise HTTPException(409, "that turn is closed; open a new one")
    return service.conversations.tools(turn)


Bound = Annotated[Tools, Depends(_tools)]


class Result(BaseModel):
    text: str = Field(description="The result in words, kept short for a model. It says what it left out.")
    warnings: list[str] | None = None
    verdict: str | None = Field(None, description="Of check_readiness.")
    stored: str | None = Field(None, description="Of a write that was stored: what to undo it by.")
    waiting: str | None = Field(None, description="Of a write that waits for a yes: its id under /writes.")


def _result(tools: Tools, waiting: Waiting | None = None) -> Result:
    step = tools.last
    return Result(
        text=step.text,
        warnings=list(step.warnings) or None,
        verdict=step.verdict,
        stored=step.receipt.batch if step.receipt else None,
        waiting=waiting.id if waiting else None,
    )


class RecallMemory(Body):
    query: Text = Field("", description="An id, a name, or what to look for in words.")


@router.post("/recall_memory", response_model_exclude_none=True)
def recall_memory(body: RecallMemory, tools: Bound) -> Result:
    """Look up findings, people, controls, rulings, reports and past page audits, each as it stands today."""
    tools.recall(body.query)
    return _result(tools)


class ReflectOnHistory(Body):
    question: Text = ""


@router.post("/reflect_on_history", response_model_exclude_none=True)
def reflect_on_history(body: ReflectOnHistory, tools: Bound) -> Result:
    """What recurs across audits: the counted facts, and memory's synthesis where it has a model."""
    tools.reflect(body.question)
    return _result(tools)


class CheckReadiness(Body):
    audit: Text = Field("", description="An audit's id, or an auditor's name; by default the one under way or next.")
    as_of: Text = Field("", description="YYYY-MM-DD; by default today.")
    known_at: Text = Field("", description="YYYY-MM-DD; leaves out what was recorded later.")


@router.post("/check_readiness", response_model_exclude_none=True)
def check_readiness(body: CheckReadiness, tools: Bound) -> Result:
    """The computed verdict for an audit, with its gaps and next steps."""
    tools.readiness(body.audit, a_date(body.as_of, "as_of"), a_date(body.known_at, "known_at"))
    return _result(tools)


class RunPageAudit(Body):
    site: Text = Field("", description="A site that a lead has registered.")
    version: Text = Field("", description="The label of the version to audit.")
    after: Text = Field("", description="The version that it follows, where the labels do not say.")
    device: Text = Field("", description="desktop (the default) or mobile.")


@router.post("/run_page_audit", response_model_exclude_none=True)
def run_page_audit(body: RunPageAudit, tools: Bound) -> Result:
    """Walk a site in a browser, and report its dark patterns against earlier versions and rulings."""
    tools.audit_pages(body.site, body.version, body.after, body.device)
    return _result(tools)


class RecordReview(Body):
    finding: Text = Field("", description="The id of a page finding or an audit finding.")
    decision: Text = Field("", description="confirmed, false_alarm or accepted.")
    note: Text = ""
    until: Text = Field("", description="YYYY-MM-DD: the ruling's last day.")


@router.post("/record_review", response_model_exclude_none=True)
def record_review(body: RecordReview, tools: Bound) -> Result:
    """Store or correct the speaker's ruling. One that relaxes anything needs their own words, or their yes."""
    return _result(tools, tools.propose(Ruling(**body.model_dump())))


class RetainMemory(Body):
    kind: Text = Field("", description=f"One of {', '.join(FACT_KINDS)}.")
    subject: Text = Field("", description="The id or name that it is about.")
    title: Text = ""
    owner: Text = ""
    due: Text = Field("", description="YYYY-MM-DD.")
    date: Text = Field("", description="YYYY-MM-DD: when it happened, or the audit's date.")
    status: Text = Field("", description="open, in_progress or closed.")
    severity: Text = Field("", description="critical, high, medium or low.")
    system: Text = ""
    control: Text = ""
    auditor: Text = ""
    format: Text = Field("", description="The form of a piece of evidence.")
    result: Text = Field("", description="pass or fail for a test; accepted or rejected for evidence.")
    environment: Text = ""
    note: Text = ""


@router.post("/retain_memory", response_model_exclude_none=True)
def retain_memory(body: RetainMemory, tools: Bound) -> Result:
    """Store a typed fact. A vague one is refused; one that relaxes anything needs the speaker's words or yes."""
    return _result(tools, tools.propose(Fact(**body.model_dump())))
