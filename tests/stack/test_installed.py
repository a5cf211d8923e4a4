"""Precedent installed outside the checkout, into an environment with none of the development packages."""

import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from tests.support.stack_up import Up

ROOT = Path(__file__).parents[2]
PARTS = ["precedent", "precedent_cli", "ingestion", "tool_service", "workflows", "seed_history"]
pytestmark = pytest.mark.stack


def sh(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    for name in PARTS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def install(what, source):
    """The command, after which the source is gone."""
    uv, folder = find_uv_bin(), source.parent
    sh(uv, "venv", "--python", sys.executable, "env", cwd=folder)
    sh(uv, "pip", "install", "--python", "env", "--constraint", ROOT / "requirements.lock", what, cwd=folder)
    shutil.rmtree(source)
    return str(folder / "env" / "bin" / "precedent")


def check_demo(up):
    shop = up.wait_for_line(r"shop, UrbanKart, is at (\S+)")[1]
    assert "UrbanKart" in httpx.get(f"{shop}store_v3/index.html", trust_env=False).text
    assert up.run("readiness")["verdict"] == "not_ready"
    assert "F-2026-01" in up.chat("What's the status of the CreditScore-X bias finding?")["answer"]
    page = httpx.Client(follow_redirects=True, trust_env=False).get(up.wait_for_line(r"Sign in: (\S+)")[1])
    assert page.status_code == 200
    assert "29 Sep" in page.text


def test_from_a_wheel(tmp_path, source):
    sh(find_uv_bin(), "build", "--out-dir", tmp_path / "dist", cwd=source)
    command = install(next((tmp_path / "dist").glob("*.whl")), source)
    with Up(tmp_path / "home", "--demo", command=command, cwd=tmp_path) as up:
        check_demo(up)
        up.wait_for_line("Hindsight is ready")
    written = subprocess.run([command, "workflows", "out", "--service-url", up.url], cwd=tmp_path, env=up.env)
    assert written.returncode == 0
    (stack,) = tmp_path.glob("env/lib/*/site-packages/precedent_cli/stack")
    for name in ("n8n.env", "locks/n8n/package-lock.json", "locks/n8n/no-sqlite.js"):
        assert (stack / name).exists()


@pytest.mark.skipif(not shutil.which("git"), reason="nobody installs from a git URL without git")
def test_from_a_git_url(tmp_path, source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        sh(*git, *step, cwd=source)
    command = install(f"git+{source.as_uri()}", source)
    with Up(tmp_path / "home", "--demo", "--no-hindsight", command=command, cwd=tmp_path) as up:
        check_demo(up)
