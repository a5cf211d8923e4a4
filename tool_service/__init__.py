"""The HTTP service: the tools, turns, import and the console."""
