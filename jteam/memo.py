"""A small cache for pure functions, as MicroPython has no `functools.cache`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar, TypeVarTuple, Unpack

    Arguments = TypeVarTuple("Arguments")
    Result = TypeVar("Result")

_KEPT = 400


def remembered(work_out: "Callable[[*Arguments], Result]") -> "Callable[[*Arguments], Result]":
    """Arguments must be positional, and cheap to hash. When it is full it starts again."""
    results: dict[tuple[*Arguments], Result] = {}

    def recall(*arguments: "Unpack[Arguments]") -> "Result":
        if arguments not in results:
            if len(results) >= _KEPT:
                results.clear()
            results[arguments] = work_out(*arguments)
        return results[arguments]

    return recall
