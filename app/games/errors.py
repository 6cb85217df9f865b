"""The error for a request that is not allowed."""


class RefusedError(Exception):
    """The request is not allowed and nothing has changed. The message is for the player."""
