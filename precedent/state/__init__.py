"""The record on one day, with its references resolved."""

from precedent.state.cache import States
from precedent.state.state import Citation, State

__all__ = ["Citation", "State", "States"]
