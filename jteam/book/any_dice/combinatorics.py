"""Counts the ways that `count` dice, numbered from 1 to `sides`, can give some total or less."""

from jteam.caching import cached


def choose(items: int, chosen: int) -> int:
    """Return how many ways there are to choose some of the items, as `math.comb` does."""
    if chosen > items:
        return 0
    ways = 1
    for taken in range(min(chosen, items - chosen)):
        ways = ways * (items - taken) // (taken + 1)
    return ways


def sums_up_to(count: int, sides: int, total: int) -> int:
    """Count the ways that `count` dice with `sides` sides can add up to `total` or less.

    For example, 2d6 can come to 3 or less in three ways.
    """
    if total >= count * sides:
        every_throw: int = sides**count
        return every_throw
    # Count as if a die had no highest face, and correct that by inclusion and exclusion.
    throws = 0
    for too_high in range(count + 1):
        left = total - too_high * sides
        if left < count:
            break
        ways = choose(count, too_high) * choose(left, count)
        throws += -ways if too_high % 2 else ways
    return throws


@cached
def _throws_by_lowest_kept_face(count: int, sides: int, kept: int) -> list[tuple[int, int, int]]:
    """Count the ways to roll `count` dice, grouped by the lowest die that is kept.

    The best `kept` dice are kept. Each item is (lowest kept face, number of higher dice, ways).
    `ways` ignores which faces the higher dice show.

    Rolling 2d6 and keeping both gives items such as (4, 1, 2). Its two ways are (4, higher) and
    (higher, 4).
    """
    groups = []
    for above in range(kept):
        others = count - above
        # At most `count - kept` of the other dice are below the face. The rest show the face.
        ways_to_choose_lower = [choose(others, below) for below in range(count - kept + 1)]
        for face in range(1, sides + 1):
            ways = sum(
                [each * (face - 1) ** below for below, each in enumerate(ways_to_choose_lower)]
            )
            groups.append((face, above, choose(count, above) * ways))
    return groups


def highest_up_to(count: int, sides: int, kept: int, total: int) -> int:
    """Count the ways to roll `count` dice so that the highest `kept` add up to `total` or less."""
    # Subtract the lowest kept face from each kept die. The dice above that face then act as
    # ordinary dice with fewer sides, which `sums_up_to` can count.
    return sum(
        [
            # `ways` leaves the higher dice's faces open, so multiply by the ways to choose them.
            ways * sums_up_to(above, sides - face, total - kept * face)
            for face, above, ways in _throws_by_lowest_kept_face(count, sides, kept)
            if total - kept * face >= above
        ]
    )


def lowest_up_to(count: int, sides: int, kept: int, total: int) -> int:
    """Count the ways to roll `count` dice so the lowest `kept` add up to `total` or less.

    This uses `highest_up_to` by symmetry. Reversing the faces (1 swaps with 6, 2 with 5, and so on)
    turns the lowest dice into the highest.
    """
    upside_down = kept * (sides + 1) - total
    every_throw: int = sides**count
    return every_throw - highest_up_to(count, sides, kept, upside_down - 1)
