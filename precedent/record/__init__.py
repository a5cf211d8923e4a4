"""The append-only log: entries, their hash chain, and the items that they add up to."""
