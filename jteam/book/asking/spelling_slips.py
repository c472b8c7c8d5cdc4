"""Finds the word that was meant by a slip of the fingers. A short word gets very little leeway."""

from jteam.hints import Iterable

_SHORTEST_WITH_A_SWAP = 4
_SHORTEST_WITH_A_LETTER_MORE_OR_LESS = 5
_SHORTEST_WITH_A_WRONG_LETTER = 6


class Vocabulary:
    """A set of `words` in which misspellings can be looked up."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = set(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in self.words:
            if len(word) >= _SHORTEST_WITH_A_SWAP:
                self._by_initial.setdefault(word[0], []).append(word)

    def near(self, typed: str) -> list[str]:
        """Return each word that one slip would turn into `typed`."""
        if len(typed) < _SHORTEST_WITH_A_SWAP:
            return []
        found = [
            word
            for word in self._by_initial.get(typed[0], ())
            if -1 <= len(word) - len(typed) <= 1 and _is_one_slip(word, typed)
        ]
        first_two_swapped = typed[1] + typed[0] + typed[2:]
        if first_two_swapped in self.words:
            found.append(first_two_swapped)
        return found


def swaps(typed: str) -> list[str]:
    """Return each word that comes of swapping two neighbouring letters."""
    return [typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(len(typed) - 1)]


def _is_one_slip(word: str, typed: str) -> bool:
    """Whether `typed` is `word` with two letters swapped, or one letter missing, extra or wrong.

    A different last letter is no slip, as it usually makes another word: "healer" from "healed".
    """
    place = 0
    shorter = min(len(word), len(typed))
    while place < shorter and word[place] == typed[place]:
        place += 1
    is_long_enough = len(word) >= _SHORTEST_WITH_A_LETTER_MORE_OR_LESS
    if len(typed) < len(word):
        return is_long_enough and word[place + 1 :] == typed[place:]
    if len(typed) > len(word):
        is_doubled = typed[place] == typed[place - 1]
        is_inside = is_long_enough and place < len(word)
        return (is_doubled or is_inside) and word[place:] == typed[place + 1 :]
    if place >= len(word) - 1:
        return False
    if word[place + 1 :] == typed[place + 1 :]:
        return len(word) >= _SHORTEST_WITH_A_WRONG_LETTER
    return word[place:] == typed[place + 1] + typed[place] + typed[place + 2 :]
