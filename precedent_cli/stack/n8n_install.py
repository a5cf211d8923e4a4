"""Install n8n from its lock, with a Node.js of its own."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from precedent_cli.stack.installs import LOCKS, Installer


@dataclass(frozen=True)
class N8nProgram:
    node: Path
    folder: Path

    @property
    def command(self) -> list[Path]:
        return [self.node / "bin" / "node", self.folder / "node_modules" / "n8n" / "bin" / "n8n"]

    @property
    def path(self) -> str:
        """A PATH on which `node` is ours, since n8n starts its task runner by that name."""
        return f"{self.node / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"


def install_n8n(installer: Installer) -> N8nProgram:
    """No package's script runs and nothing is compiled, so the machine needs no Node.js and no compiler."""
    node = installer.conda("node", "nodejs=24")

    def build(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(LOCKS / "n8n" / name, folder)
        command: list[str | Path] = [node / "bin" / "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        installer.step("fetching n8n from npm", command, folder, {"PATH": N8nProgram(node, folder).path})
        shutil.copy(LOCKS / "n8n" / "no-sqlite.js", folder / "node_modules" / "sqlite3" / "lib" / "sqlite3.js")

    lock = (LOCKS / "n8n" / "package-lock.json").read_text(encoding="utf-8")
    return N8nProgram(node, installer.once("n8n", lock, "n8n (2.7 GB, several minutes)", build))
