"""Small caches for pure functions, as MicroPython has no `functools.cache`."""

from jteam.hints import Callable, T, TypeVarTuple, Unpack

Arguments = TypeVarTuple("Arguments")
_KEPT = 400


def cached(work_out: Callable[[Unpack[Arguments]], T]) -> Callable[[Unpack[Arguments]], T]:
    """Cache by value. Arguments must be positional and cheap to hash. When full, it empties."""
    results: dict[object, T] = {}

    def recall(*arguments: Unpack[Arguments]) -> T:
        if arguments not in results:
            if len(results) >= _KEPT:
                results.clear()
            results[arguments] = work_out(*arguments)
        return results[arguments]

    return recall


def cache_latest(work_out: Callable[[Unpack[Arguments]], T]) -> Callable[[Unpack[Arguments]], T]:
    """Keep the last result for as long as the arguments are the very same objects."""
    kept: list[tuple[list[int], object, T]] = []

    def recall(*arguments: Unpack[Arguments]) -> T:
        identities = list(map(id, arguments))
        if not kept or kept[0][0] != identities:
            # Holding the arguments keeps their ids from being used again.
            kept[:] = [(identities, arguments, work_out(*arguments))]
        return kept[0][2]

    return recall
