"""Precedent's core. Only the names in `__all__` are public; every other name may change."""

from precedent.errors import PrecedentError

__all__ = ["PrecedentError"]
