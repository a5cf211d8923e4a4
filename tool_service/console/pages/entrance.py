"""Signing in and out, and the files that the sign-in page needs. Nothing else is open to a stranger."""

import secrets

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from precedent.access import User
from precedent.errors import NotAllowed, NotFound, PrecedentError
from precedent.users import LIFE_SECONDS, same_secret
from tool_service.access import CurrentService, Service, admit
from tool_service.console.links import local
from tool_service.console.routing import console_router
from tool_service.console.visit import Visitor, cookie_name, go, render, set_cookie, signed

router = console_router()


@router.get("/static/{name}")
async def static_file(name: str, request: Request) -> Response:
    if name not in request.app.state.console.static:
        raise NotFound("there is no such file")
    content, media = request.app.state.console.static[name]
    return Response(content, media_type=media, headers={"Cache-Control": "public, max-age=31536000, immutable"})


@router.get("/sign-in")
def sign_in_page(
    request: Request, service: CurrentService, code: str = "", next: str = "", lapsed: str = ""
) -> Response:
    user = service.users.holder(code, "link") if code else None
    admit(request, service, user)
    if user:
        return _open_session(request, service, user, next)
    if code:
        return RedirectResponse("/sign-in?lapsed=1", 303)  # No code stays in the address bar, good or bad.
    name = cookie_name(service.workspace, "stranger")
    stranger = request.cookies.get(name, "")
    stranger = stranger if stranger.isascii() and stranger.isalnum() else secrets.token_hex(24)
    html = render(request, "sign_in.html", csrf=signed(stranger, "csrf"), next=local(next), lapsed=bool(lapsed))
    response = HTMLResponse(html)
    set_cookie(request, response, name, stranger, None)
    return response


@router.post("/sign-in")
async def sign_in(request: Request, service: CurrentService) -> Response:
    admit(request, service, None)
    form = await request.form(max_files=0)
    stranger = request.cookies.get(cookie_name(service.workspace, "stranger"), "")
    if not stranger or not same_secret(str(form.get("csrf", "")), signed(stranger, "csrf")):
        raise NotAllowed("this form is out of date, or came from another site; reload the page and send it again")
    user = await run_in_threadpool(service.users.holder, str(form.get("token", "")).strip(), "token")
    if user is None:
        raise PrecedentError("that token is not known, or was revoked; a lead can give you a new one")
    request.state.user = user.name
    return await run_in_threadpool(_open_session, request, service, user, str(form.get("next", "")))


@router.post("/sign-out")
def sign_out(visit: Visitor) -> Response:
    visit.service.users.withdraw(visit.session)
    response = go(visit.request, "/sign-in")
    set_cookie(visit.request, response, cookie_name(visit.workspace, "session"), "", 0)
    return response


def _open_session(request: Request, service: Service, user: User, next: str) -> Response:
    name = cookie_name(service.workspace, "session")
    session = request.cookies.get(name, "")
    # Opening the link again must not spoil the forms in the person's other tabs.
    if service.users.holder(session, "session") != user:
        service.users.withdraw(session)
        session = service.users.issue(user, "session")
    response = go(request, local(next))
    set_cookie(request, response, name, session, LIFE_SECONDS["session"])
    return response
