"""A turn of conversation: who is speaking, what the tools did, and what the person is shown."""
