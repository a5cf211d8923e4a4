"""One module a group of commands. Each has an `app`, and imports what is slow inside its functions."""
