"""What Groq refuses, going by its documentation and the types of its SDK. None of it was tried on Groq itself."""

import json
import re

from groq.types.chat.completion_create_params import CompletionCreateParams

# The free tier takes 8,000 tokens a minute, and answers 413 to one larger request. Four characters stand for a token.
MAX_CHARACTERS = 8_000 * 4
FIELDS = {*CompletionCreateParams.__annotations__, "stream", "stream_options"}
MESSAGE_FIELDS = {
    "system": {"role", "content", "name"},
    "user": {"role", "content", "name"},
    "assistant": {"role", "content", "name", "tool_calls", "function_call", "reasoning"},
    "tool": {"role", "content", "name", "tool_call_id"},
}


class Refusal(Exception):
    def __init__(self, message, status=400, code=None):
        super().__init__(message)
        self.status, self.code = status, code


def check_request(body, models):
    if body.get("model") not in models:
        raise Refusal(f"The model `{body.get('model')}` does not exist", 404, "model_not_found")
    if unknown := sorted(body.keys() - FIELDS):
        raise Refusal(f"property '{unknown[0]}' is unsupported")
    if body.get("n") not in (None, 1) or any(body.get(name) for name in ("logprobs", "logit_bias", "top_logprobs")):
        raise Refusal("n must be 1, and logprobs and logit_bias are unsupported")
    if not 0 <= (body.get("temperature") or 0) <= 2:
        raise Refusal("'temperature' must be between 0 and 2")
    _check_messages(body.get("messages"))
    for tool in body.get("tools") or []:
        if tool.get("type") != "function" or not re.fullmatch(r"[\w-]{1,64}", tool["function"].get("name", "")):
            raise Refusal(f"invalid tool: {tool}")
    _check_format(body)
    if len(json.dumps([body["messages"], body.get("tools")], ensure_ascii=False)) > MAX_CHARACTERS:
        raise Refusal("Request too large on tokens per minute (TPM): Limit 8000", 413, "rate_limit_exceeded")


def _check_messages(messages):
    if not messages:
        raise Refusal("'messages' : minimum number of items is 1")
    calls = set()
    for index, message in enumerate(messages):
        role, content = message.get("role"), message.get("content")
        if role not in MESSAGE_FIELDS:
            raise Refusal(f"'messages.{index}' : role '{role}' is unsupported")
        if unknown := sorted(message.keys() - MESSAGE_FIELDS[role]):
            raise Refusal(f"'messages.{index}' : property '{unknown[0]}' is unsupported")
        text_parts = isinstance(content, list) and content and all(part.get("type") == "text" for part in content)
        if not (isinstance(content, str) or text_parts or (content is None and message.get("tool_calls"))):
            raise Refusal(f"'messages.{index}.content' : value must be a string")
        calls |= {call["id"] for call in message.get("tool_calls") or []}
        if role == "tool" and message.get("tool_call_id") not in calls:
            raise Refusal(f"'messages.{index}.tool_call_id' answers no tool call")


def _check_format(body):
    wanted = body.get("response_format") or {}
    if wanted.get("type") == "json_object" and "json" not in json.dumps(body["messages"]).lower():
        raise Refusal("'messages' must contain the word 'json' to use 'response_format' of type 'json_object'")
    if wanted.get("type") != "json_schema":
        return
    if body.get("tools") or body.get("stream"):
        raise Refusal("response_format json_schema cannot be combined with tools or streaming")
    if not wanted["json_schema"].get("name"):
        raise Refusal("'response_format.json_schema.name' is missing")
    if wanted["json_schema"].get("strict"):
        _check_strict(wanted["json_schema"]["schema"])


def _check_strict(schema):
    if schema.get("type") == "object" or "properties" in schema:
        if schema.get("additionalProperties") is not False:
            raise Refusal("invalid JSON schema: `additionalProperties:false` must be set on every object")
        if missing := sorted(schema.get("properties", {}).keys() - set(schema.get("required", []))):
            raise Refusal(f"invalid JSON schema: `required` must list every property, and lacks {missing}")
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", [])]
    for part in [*inner, *([schema["items"]] if "items" in schema else [])]:
        _check_strict(part)
