"""What every JSON request has in common."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field


def _storable(text: str) -> str:
    if "\x00" in text:
        raise ValueError("it holds a NUL character; send plain text")
    return text


Text = Annotated[
    str,
    Field(max_length=8000),
    BeforeValidator(lambda value: "" if value is None else value),
    AfterValidator(_storable),
]
"""Null and "" both mean absent, and a number is taken as its digits, as models send all three."""


class Body(BaseModel):
    # An argument that is ignored would be a fact lost in silence.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
