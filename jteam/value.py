"""What `dataclasses` would give us, if MicroPython had it."""


class Value:
    """Compares and prints by its attributes, which nothing changes after `__init__`."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        fields = [f"{name}={self.__dict__[name]!r}" for name in sorted(self.__dict__)]
        return f"{type(self).__name__}({', '.join(fields)})"
