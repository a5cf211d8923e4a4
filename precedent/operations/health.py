"""Whether each part works, and what to do where one does not."""

import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import httpx
import sqlalchemy as sa
from msgspec import Struct

from precedent.auditor.browser import find_chromium
from precedent.auditor.wording_model import find_model
from precedent.errors import PrecedentError
from precedent.memory import Memory
from precedent.record import tables
from precedent.words import count
from precedent.workspace import Workspace

_QUICK_SECONDS = 2
_THOROUGH_SECONDS = 20
_LOW_DISK = 200 * 2**20
_GROQ = "https://api.groq.com"


class Part(Struct, frozen=True):
    name: str
    ok: bool
    detail: str
    advice: str = ""
    in_use: bool = True
    """False for a part that is not set up and need not be. It is not `ok`, and it is no fault."""

    @property
    def is_fault(self) -> bool:
        return self.in_use and not self.ok


def health(workspace: Workspace, memory: Memory) -> list[Part]:
    """The database, Hindsight, n8n, the model and the browser, in about two seconds at worst. Groq is not called."""
    return _together(
        lambda: _database(workspace),
        lambda: _hindsight(memory, _QUICK_SECONDS),
        lambda: _n8n(workspace, _QUICK_SECONDS),
        lambda: _model(workspace),
        lambda: _browser(workspace),
    )


def examine(workspace: Workspace, memory: Memory) -> list[Part]:
    """As `health`, but it also verifies the chain, asks Groq for its models and starts the browser."""
    return _together(
        lambda: _database(workspace),
        lambda: _chain(workspace),
        lambda: _folder(workspace),
        lambda: _service(workspace),
        lambda: _hindsight(memory, _THOROUGH_SECONDS),
        lambda: _n8n(workspace, _THOROUGH_SECONDS),
        lambda: _model_tried(workspace),
        lambda: _browser_tried(workspace),
    )


def _together(*checks: Callable[[], Part]) -> list[Part]:
    with ThreadPoolExecutor(len(checks)) as pool:
        return list(pool.map(lambda check: check(), checks))


def _database(workspace: Workspace) -> Part:
    engine = "SQLite" if workspace.database.is_sqlite else "PostgreSQL"
    try:
        with workspace.database.read() as connection:
            entries = connection.scalar(sa.select(sa.func.max(tables.entries.c.seq))) or 0
    except PrecedentError as error:
        return Part("database", False, str(error), "Check that it is running, and that its disk has room.")
    return Part("database", True, f"{engine}, {count(entries, 'entry', 'entries')}")


def _chain(workspace: Workspace) -> Part:
    advice = "Run `precedent verify` for the list, and restore a backup into a new workspace."
    try:
        result = workspace.record.verify()
    except PrecedentError as error:
        return Part("record", False, str(error), advice)
    if not result.ok:
        return Part("record", False, result.problems[0], advice)
    return Part("record", True, f"the chain is whole, with head {result.head[:16]}")


def _folder(workspace: Workspace) -> Part:
    folder = workspace.folder
    free = shutil.disk_usage(folder).free
    if free < _LOW_DISK:
        return Part("folder", False, f"{free // 2**20} MB free at {folder}", "Free some space; writes fail without it.")
    private = [folder / "secrets", *([workspace.database.path] if workspace.database.path else [])]
    if folder.stat().st_mode & 0o011 and any(path.exists() and path.stat().st_mode & 0o044 for path in private):
        return Part("folder", False, f"other users of this machine can read {folder}", f"Run `chmod 700 {folder}`.")
    return Part("folder", True, f"{folder}, {free / 2**30:,.1f} GB free")


def _service(workspace: Workspace) -> Part:
    url = workspace.endpoints().service_url
    if not url:
        return Part("service", False, "not running here", "`precedent up` starts it. Commands work without it.", False)
    problem = _unwell(f"{url}/health", _THOROUGH_SECONDS)
    return Part("service", not problem, problem or f"answering at {url}", "Run `precedent up`." if problem else "")


def _hindsight(memory: Memory, seconds: float) -> Part:
    try:
        status = memory.status(seconds=seconds)
    except PrecedentError as error:
        return Part("hindsight", False, f"cannot tell: {error}")
    if not status.configured:
        advice = "`precedent up` starts one, or set HINDSIGHT_URL. Until then, recall goes by ids and words only."
        return Part("hindsight", False, "not running", advice, in_use=False)
    if status.problem:
        advice = "Check HINDSIGHT_URL and HINDSIGHT_API_KEY, or restart `precedent up`. Nothing is lost meanwhile."
        return Part("hindsight", False, f"{status.problem}; {status.pending:,} waiting", advice)
    if status.pending:
        advice = "A running service catches up by itself; without one, run `precedent memory sync`."
        return Part("hindsight", True, f"catching up: {status.delivered:,} held, {status.pending:,} to go", advice)
    return Part("hindsight", True, f"up to date, {count(status.delivered, 'memory', 'memories')}")


def _n8n(workspace: Workspace, seconds: float) -> Part:
    url, has_key = workspace.endpoints().n8n_url, bool(workspace.settings.groq_api_key)
    if not url:
        advice = "`precedent up` starts it when GROQ_API_KEY is set. Until then, answers come from the record."
        return Part("n8n", False, "not running", advice, in_use=has_key and bool(workspace.endpoints().service_url))
    if problem := _unwell(f"{url.rstrip('/')}/healthz", seconds):
        return Part("n8n", False, problem, "Check N8N_URL, or restart `precedent up`. Answers come from the record.")
    return Part("n8n", True, "running")


def _model(workspace: Workspace) -> Part:
    settings = workspace.settings
    if not settings.groq_api_key:
        return Part("model", False, "no key; answers come from the record", "Set GROQ_API_KEY to add one.", False)
    return Part("model", True, f"a key is set for {settings.model}")


def _model_tried(workspace: Workspace) -> Part:
    settings = workspace.settings
    if not settings.groq_api_key:
        return _model(workspace)
    try:
        response = httpx.get(
            f"{(settings.groq_base_url or _GROQ).rstrip('/')}/openai/v1/models",
            headers={"Authorization": f"Bearer {settings.groq_api_key}"},
            timeout=_THOROUGH_SECONDS,
        )
        if response.status_code in (401, 403):
            return Part("model", False, "Groq refuses the key", "Check GROQ_API_KEY.")
        offered = {model["id"] for model in response.raise_for_status().json()["data"]}
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError):
        return Part("model", False, "Groq does not list its models", "Check the network, and GROQ_BASE_URL if set.")
    for variable, name in (("PRECEDENT_MODEL", settings.model), ("PRECEDENT_FALLBACK_MODEL", settings.fallback_model)):
        if name not in offered:
            return Part("model", False, f"Groq does not offer {name}", f"Set {variable} to a model that it offers.")
    return Part("model", True, f"Groq takes the key, and offers {settings.model} and {settings.fallback_model}")


def _browser(workspace: Workspace) -> Part:
    try:
        chromium = find_chromium(workspace.settings)
    except PrecedentError as error:
        return Part("browser", False, str(error), "Until then, pages cannot be audited in a browser.")
    if chromium is None:
        advice = "Run `playwright install chromium`, or set PRECEDENT_CHROMIUM. Until then, audits read the HTML alone."
        return Part("browser", False, "no Chromium found", advice)
    return Part("browser", True, chromium)


def _browser_tried(workspace: Workspace) -> Part:
    found = _browser(workspace)
    if not found.ok:
        return found
    from playwright.sync_api import Error, sync_playwright

    try:
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=found.detail) as browser:
            starts = f"Chromium {browser.version} starts ({found.detail})"
    except Error as error:
        advice = "Run `playwright install --with-deps chromium`, or set PRECEDENT_CHROMIUM to one that works."
        return Part("browser", False, f"{found.detail} does not start: {error.message.splitlines()[0]}", advice)
    if not find_model(workspace.settings):
        advice = "Run `make setup` or `precedent up`. Until then, audits miss more of what is in unusual words."
        return Part("browser", False, f"{starts}, but the wording model is not installed", advice)
    return Part("browser", True, starts)


def _unwell(url: str, seconds: float) -> str | None:
    try:
        status = httpx.get(url, timeout=seconds).status_code
    except httpx.TimeoutException:
        return "is not answering"
    except (httpx.HTTPError, httpx.InvalidURL):
        return "cannot be reached"
    return None if status == 200 else f"answers with error {status}"
