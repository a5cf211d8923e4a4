"""One module a group of routes. Each has a `router`."""
