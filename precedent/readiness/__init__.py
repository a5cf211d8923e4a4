"""Whether the organisation is ready for an audit, and why not."""

from precedent.readiness.gap import Gap
from precedent.readiness.verdict import SECTIONS, Readiness, assess

__all__ = ["SECTIONS", "Gap", "Readiness", "assess"]
