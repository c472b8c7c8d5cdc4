"""Small caches for pure functions, as MicroPython has no `functools.cache`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")

_KEPT = 400


def remembered(work_out: "Callable[Arguments, Result]") -> "Callable[Arguments, Result]":
    """Cache by value. Arguments must be positional and cheap to hash. When full, it empties."""
    results: dict[object, Result] = {}

    def recall(*arguments: "Arguments.args", **named: "Arguments.kwargs") -> "Result":
        if arguments not in results:
            if len(results) >= _KEPT:
                results.clear()
            results[arguments] = work_out(*arguments, **named)
        return results[arguments]

    return recall


def latest(work_out: "Callable[Arguments, Result]") -> "Callable[Arguments, Result]":
    """Keep the last result for as long as the arguments are the very same objects."""
    kept: list[tuple[list[int], object, Result]] = []

    def recall(*arguments: "Arguments.args", **named: "Arguments.kwargs") -> "Result":
        identities = list(map(id, arguments))
        if not kept or kept[0][0] != identities:
            # Holding the arguments keeps their ids from being used again.
            kept[:] = [(identities, arguments, work_out(*arguments, **named))]
        return kept[0][2]

    return recall
