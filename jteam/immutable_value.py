"""A base class for immutable values, as MicroPython has no `dataclasses`."""


class Value:
    """An object that is compared and printed by its attributes, which must never be changed."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        fields = [f"{name}={self.__dict__[name]!r}" for name in sorted(self.__dict__)]
        return f"{type(self).__name__}({', '.join(fields)})"
