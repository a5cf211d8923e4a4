"""One message from the command line, through the workflow where there is one."""

from collections.abc import Callable

from precedent.conversation.relay import carry
from precedent.conversation.talk import Conversations
from precedent.conversation.turn import Reply, Turn
from precedent.workspace import Workspace
from precedent_cli.shell import open_memory


def converse(
    workspace: Workspace, message: str, session: str, progress: Callable[[str], None] = lambda step: None
) -> Turn:
    with open_memory(workspace) as memory:
        conversations = Conversations(workspace, memory)
        return carry(workspace, conversations, conversations.begin(workspace.owner, session, message), progress)


def ask(workspace: Workspace, message: str, session: str) -> Reply:
    reply = converse(workspace, message, session).reply
    assert reply
    return reply
