"""The one error that people are meant to see."""


class Refusal(Exception):
    """Names a cause and a fix, in plain text. Only the caller sees it, and nothing is changed."""
