"""Typed writes from a person or a model: checked, put into words, and stored."""
