"""The one route that needs no token."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from tool_service.access import CurrentWorkspace

router = APIRouter(tags=["health"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/health")
def health(workspace: CurrentWorkspace) -> Health:
    """200 while the service can reach its database. Hindsight and n8n may be down; it works without them."""
    workspace.database.setting("workspace_id")
    return Health()
