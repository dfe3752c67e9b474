"""Failures for which a front can offer the remedy."""

from explorer.errors import InputError, Unsupported


class ParserMissing(Unsupported):
    """spaCy or its model is not there, and `parsing.install_parser` can fetch it."""

    def __init__(self, language: str, message: str = "") -> None:
        super().__init__(language, message)
        self.language, self.message = language, message

    def __str__(self) -> str:
        return self.message


class ColumnsNeeded(InputError):
    """A vertical file whose columns the user has to choose; see `preview.sample_columns`."""
