"""Hindsight follows the log; recall asks the record first, and answers without Hindsight too."""

from precedent.memory.memory import Memory, MemoryStatus, Reflection

__all__ = ["Memory", "MemoryStatus", "Reflection"]
