"""Small caches for pure functions, as MicroPython has no `functools.cache`."""

from jteam.typing_compat import Callable, T, TypeVarTuple, Unpack

Arguments = TypeVarTuple("Arguments")
_MOST_RESULTS = 400


def cached(function: Callable[[Unpack[Arguments]], T]) -> Callable[[Unpack[Arguments]], T]:
    """Cache a function's results by the values of its arguments.

    The arguments must be positional and cheap to hash. The cache is emptied when it is full.
    """
    results: dict[object, T] = {}

    def cached_function(*arguments: Unpack[Arguments]) -> T:
        if arguments not in results:
            if len(results) >= _MOST_RESULTS:
                results.clear()
            results[arguments] = function(*arguments)
        return results[arguments]

    return cached_function


def cache_latest(function: Callable[[Unpack[Arguments]], T]) -> Callable[[Unpack[Arguments]], T]:
    """Cache a function's most recent result, and reuse it if the arguments are the same objects.

    Arguments are compared by identity, so they need not be hashable. They must never be changed in
    place. A campaign is a suitable argument.
    """
    # Empty at first, and then one entry: the arguments' ids, the arguments and the result.
    last_call: list[tuple[list[int], object, T]] = []

    def cached_function(*arguments: Unpack[Arguments]) -> T:
        identities = list(map(id, arguments))
        if not last_call or last_call[0][0] != identities:
            # Holding the arguments keeps their ids from being used again.
            last_call[:] = [(identities, arguments, function(*arguments))]
        return last_call[0][2]

    return cached_function
