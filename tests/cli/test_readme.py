import re
import shlex
from pathlib import Path

from tests.support.command import run

ROOT = Path(__file__).parents[2]


def test_the_readmes_commands_run(tmp_path, monkeypatch):
    (tmp_path / "seed_history").symlink_to(ROOT / "seed_history")
    monkeypatch.chdir(tmp_path)
    lines = "".join(re.findall(r"```console\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)).splitlines()
    assert lines
    for line in lines:
        done = run(tmp_path / "home", *shlex.split(line)[1:])
        assert (done.returncode, bool(done.stdout)) == (0, True), f"{line}\n{done.stderr}"


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
