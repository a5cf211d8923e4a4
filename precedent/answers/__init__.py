"""Answers without a model, and the check on a model's answer."""
