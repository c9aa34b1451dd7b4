"""The exceptions. An argument out of range is a plain ValueError, and no memory a MemoryError."""


class YutError(Exception):
    """The base of this package's exceptions."""


class InputError(YutError, ValueError):
    """Text that cannot be read.

    `source` names the argument or file, and `line` and `column` count from 1. `found` is the text
    at fault. `id` names the kind of fault and lasts, while the wording of `cause` may change.
    """

    def __init__(
        self, source: str, line: int, column: int, id: str, found: str, cause: str
    ) -> None:
        super().__init__(source, line, column, id, found, cause)
        self.source, self.line, self.column = source, line, column
        self.id, self.found, self.cause = id, found, cause

    def __str__(self) -> str:
        text = f"{self.source}, line {self.line}, column {self.column}: {self.cause}"
        return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


class IllegalError(YutError, ValueError):
    """A throw, move or position that the rules do not allow."""


class TableError(YutError):
    """A table that is damaged, from a later release, or for another game."""
