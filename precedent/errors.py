"""The errors that a person, or a model, is meant to read."""


class PrecedentError(Exception):
    """Nothing was done. The message names the thing, the cause and the way out."""


class NotFound(PrecedentError):
    """The record holds nothing by that name."""


class NotAllowed(PrecedentError):
    """The person's role does not cover the request."""


class Unavailable(PrecedentError):
    """Something that the request needs, such as the database, cannot be used now."""
