"""Scripts that decide a page's on-screen dice, by replacing the source of its random seeds."""

from itertools import count, islice

from jteam import dice

# Every run rolls the same dice. A test of layout needs this, because boxcars make a row taller.
SAME_DICE = "let calls = 0; crypto.getRandomValues = (values) => values.fill(++calls);"


def _first_roll(number):
    die = dice.seeded(",".join([str(number)] * 4))  # The shell joins four random numbers.
    return die(), die()


def always_rolling(first, second):
    """The first two dice of every roll show these faces, for a page's first 500 events."""
    numbers = list(islice((n for n in count() if _first_roll(n) == (first, second)), 500))
    return f"""const numbers = {numbers};
      crypto.getRandomValues = (values) => values.fill(numbers.pop());"""
