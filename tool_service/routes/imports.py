"""`POST /import`: files, or tickets as JSON."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from ingestion import limits
from ingestion.apart import SMALL_BYTES, OnDisk, import_apart, received
from ingestion.options import Age, Options, Upload, pairs, with_kinds
from ingestion.report import Report
from precedent.access import User
from precedent.errors import PrecedentError
from precedent.language.dates import DateOrder
from tool_service.access import CurrentWorkspace, allowed

router = APIRouter(tags=["import"])
_FILE = {"type": "string", "format": "binary"}
_BODY = {
    "required": True,
    "content": {
        "multipart/form-data": {
            "schema": {"type": "object", "properties": {"file": {"type": "array", "items": _FILE}}}
        },
        "application/json": {"schema": {"anyOf": [{"type": "object"}, {"type": "array", "items": {"type": "object"}}]}},
        "application/octet-stream": {"schema": _FILE},
    },
}


def _inlined(schema: Any, parts: dict[str, Any]) -> Any:
    """A schema with its references written out, since they would point outside the OpenAPI document's own."""
    if isinstance(schema, dict) and "$ref" in schema:
        return _inlined(parts[schema["$ref"].rpartition("/")[2]], parts)
    if isinstance(schema, dict):
        return {key: _inlined(value, parts) for key, value in schema.items()}
    return [_inlined(value, parts) for value in schema] if isinstance(schema, list) else schema


def _report_schema() -> Any:
    (schema,), parts = msgspec.json.schema_components([Report])
    return _inlined(schema, parts)


@asynccontextmanager
async def _files_in(request: Request, whole: str | None) -> AsyncIterator[list[Upload | OnDisk]]:
    """Those of a form, or the `whole` body as a file of that name."""
    if whole:
        with SpooledTemporaryFile(SMALL_BYTES) as body:
            async for chunk in request.stream():
                body.write(chunk)
            yield [received(whole, body)]
        return
    async with request.form(max_files=limits.FILES) as form:
        if stray := [key for key, part in form.multi_items() if isinstance(part, str) and part]:
            raise PrecedentError(
                f'the form field "{stray[0]}" is not a file; send options in the query, as in ?kind=findings'
            )
        parts = [part for _, part in form.multi_items() if not isinstance(part, str)]
        yield [received(part.filename or "upload", part.file) for part in parts]


@router.post(
    "/import",
    name="import_files",
    openapi_extra={"requestBody": _BODY},
    responses={200: {"content": {"application/json": {"schema": _report_schema()}}}},
)
async def import_(
    request: Request,
    workspace: CurrentWorkspace,
    user: Annotated[User, Depends(allowed("import", or_workflow=True))],
    name: Annotated[
        str | None, Query(max_length=255, description="The file's name, where the body is one file.")
    ] = None,
    kind: str | None = None,
    columns: Annotated[list[str] | None, Query(alias="map", description="COLUMN=FIELD")] = None,
    statuses: Annotated[list[str] | None, Query(alias="status", description="TEXT=STATUS")] = None,
    date_order: DateOrder | None = None,
    system: str | None = None,
    audit: str | None = None,
    framework: str | None = None,
    source: str | None = None,
    partial: Annotated[
        bool | None, Query(description="What the body lacks is not missing. The default for JSON.")
    ] = None,
    dry_run: bool = False,
    encoding: Annotated[str | None, Query(max_length=40, description="Of text files, such as windows-1250.")] = None,
    age: Annotated[Age | None, Query(description="Whether the file is newer or older than its source's last.")] = None,
) -> Response:
    """Load uploaded files, one file as the body, or tickets as JSON. Bad rows are listed, and the rest load."""
    media = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    tickets = media.endswith(("/json", "+json"))
    options = Options(
        columns=pairs("map", columns),
        statuses=pairs("status", statuses),
        date_order=date_order,
        system=system,
        audit=audit,
        framework=framework,
        source=source,
        partial=tickets if partial is None else partial,
        encoding=encoding or None,
        age=age,
        dry_run=dry_run,
    )
    options = with_kinds(options, request.query_params.getlist("kind") if kind else ())  # Once more for each sheet.
    whole = None if media == "multipart/form-data" else name or ("tickets.json" if tickets else "upload")
    async with _files_in(request, whole) as files:
        report = await run_in_threadpool(import_apart, workspace, files, options, user.author("import"))
    return Response(msgspec.json.encode(report), media_type="application/json")
