"""The service on loopback in this process, and people who use its console."""

import socket
import threading
from contextlib import ExitStack, contextmanager

import httpx
import uvicorn
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from precedent.users import Users
from tests.support.stack import wait_for
from tool_service.access import sign_in_link
from tool_service.app import create_app

PATIENCE_MS = 240_000


class Visitor:
    """Uses the console as a browser without JavaScript would."""

    def __init__(self, client):
        self.client = client
        self.csrf = self.open("/activity").select_one("[name=csrf]")["value"]

    def open(self, address, /, **query):
        response = self.client.get(address, params=query or None, follow_redirects=True)
        assert response.status_code == 200, response.text
        return read(response)

    def post(self, address, /, **fields):
        return self.client.post(address, data={"csrf": self.csrf, **fields}, follow_redirects=True)

    def send(self, form, /, **typed):
        """A form with what it already holds, but for what is typed."""
        held = {field["name"]: field.get("value", "") for field in form.select("input[name]")}
        held |= {field["name"]: field.text for field in form.select("textarea")}
        for field in form.select("select"):
            held[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        return self.post(form["action"], **held | typed)


class Console:
    def __init__(self, workspace, url, stack):
        self.workspace, self.url, self._stack = workspace, url, stack

    def link(self, role=None):
        user = Users(self.workspace).add(f"A {role}", role)[0] if role else None
        return sign_in_link(self.workspace, self.url, user)

    def stranger(self):
        return self._stack.enter_context(httpx.Client(base_url=self.url, timeout=PATIENCE_MS / 1000))

    def visitor(self, role=None):
        """The owner, or a new user with this role."""
        client = self.stranger()
        client.get(self.link(role))
        return Visitor(client)

    def api(self, path, during=None, **body):
        headers = {"Authorization": f"Bearer {self.workspace.credential('token')}"}
        headers |= {"X-Precedent-Turn": during} if during else {}
        return self.stranger().post(path, json=body, headers=headers).raise_for_status().json()


@contextmanager
def serving(workspace):
    server = uvicorn.Server(uvicorn.Config(create_app(workspace), log_level="warning", timeout_graceful_shutdown=5))
    with socket.create_server(("127.0.0.1", 0)) as listening, ExitStack() as stack:
        thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started, "the service")
            yield Console(workspace, f"http://127.0.0.1:{listening.getsockname()[1]}", stack)
        finally:
            server.should_exit = True
            thread.join()


def read(response):
    return BeautifulSoup(response.text, "html.parser")


def texts(soup, selector):
    return [" ".join(found.get_text().split()) for found in soup.select(selector)]


def go_to(page, section):
    page.get_by_role("navigation", name="Console").get_by_role("link", name=section, exact=True).click()


def ask(page, message):
    """The exchange, once it has its answer."""
    before = page.locator(".mode").count()
    page.get_by_label("Message").fill(message)
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".mode")).to_have_count(before + 1)
    return page.locator(".exchange").last
