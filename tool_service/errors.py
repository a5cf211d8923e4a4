"""Every failure is `{"error": "one sentence"}`, which says what to send instead, because a model reads it."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from precedent.errors import NotAllowed, NotFound, PrecedentError, Unavailable


class Problem(BaseModel):
    error: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Nothing was done; the sentence says what to send instead."},
    "503": {"model": Problem, "description": "The database cannot be used now; nothing was done."},
}
HANDLED = (PrecedentError, HTTPException, RequestValidationError)
_STATUS = {NotFound: 404, NotAllowed: 403, Unavailable: 503}


def explain(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    """The status, the sentence and any headers."""
    if isinstance(error, HTTPException):
        return error.status_code, str(error.detail), error.headers
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"][1:])
        if first["type"] == "json_invalid" or not field:
            return 422, "the body is not a JSON object; send one, with Content-Type: application/json", None
        if first["type"] == "extra_forbidden":
            return 422, f"{field} is not an argument here; leave it out", None
        return 422, f"{field}: {first['msg'][:1].lower()}{first['msg'][1:]}", None
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422), str(error), None


async def as_json(request: Request, error: Exception) -> Response:
    status, sentence, headers = explain(error)
    body = Problem(error=sentence.encode(errors="replace").decode()).model_dump_json()
    return Response(body, status, headers, media_type="application/json")
