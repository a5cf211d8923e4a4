"""Copy prompt.md into agent.json, and derive queue/agent.json from that. Run by `make workflows`."""

import json
from pathlib import Path

HERE = Path(__file__).parent
CONTEXT = "\n{{ $('Open turn').first().json.context }}"


def synced(folder):
    """What each generated file should hold."""
    workflow = json.loads((folder / "agent.json").read_text(encoding="utf-8"))
    nodes = {node["name"]: node for node in workflow["nodes"]}
    prompt = (folder / "prompt.md").read_text(encoding="utf-8")
    nodes["AI Agent"]["parameters"]["options"]["systemMessage"] = f"={prompt}{CONTEXT}"
    single = json.dumps(workflow, indent=2) + "\n"

    # The built-in window lives in one process, so in queue mode each worker would see a part of the conversation.
    nodes["Last ten messages"].update(
        type="@n8n/n8n-nodes-langchain.memoryPostgresChat",
        credentials={"postgres": {"id": "precedentChats00", "name": "Precedent chat memory"}},
    )
    return {folder / "agent.json": single, folder / "queue" / "agent.json": json.dumps(workflow, indent=2) + "\n"}


if __name__ == "__main__":
    for path, text in synced(HERE).items():
        path.write_text(text, encoding="utf-8")
