"""Finds the word that a typo was meant to be. The shorter the word, the fewer typos are allowed."""

from jteam.typing_compat import Iterable

_SHORTEST_WITH_A_SWAP = 4
_SHORTEST_WITH_A_LETTER_MORE_OR_LESS = 5
_SHORTEST_WITH_A_WRONG_LETTER = 6
_SHORTEST_WITH_A_STRAY_LETTER = 7
_SHORTEST_WITHOUT_VOWELS = 3
_VOWELS = "aeiou"


class Vocabulary:
    """A set of known words, used to find the word that a typo was meant to be."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = set(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in self.words:
            if len(word) >= _SHORTEST_WITH_A_SWAP:
                self._by_initial.setdefault(word[0], []).append(word)

    def near(self, typed: str) -> list[str]:
        """Return the known words that differ from `typed` by one typo, such as a missing letter."""
        if len(typed) < _SHORTEST_WITH_A_SWAP:
            return []
        found = [
            word
            for word in self._by_initial.get(typed[0], ())
            if -1 <= len(word) - len(typed) <= 1 and _has_one_typo(word, typed)
        ]
        first_two_swapped = typed[1] + typed[0] + typed[2:]
        if first_two_swapped in self.words:
            found.append(first_two_swapped)
        return found

    def shortened_to(self, typed: str) -> list[str]:
        """Expand a word that was typed without its vowels, so that "lck" may give ["lock"].

        Return [] unless exactly one known word fits.
        """
        if len(typed) < _SHORTEST_WITHOUT_VOWELS or _without_vowels(typed) != typed:
            return []
        words = self._by_initial.get(typed[0], ())
        found = [word for word in words if _without_vowels(word) == typed]
        return found if len(found) == 1 else []


def _without_vowels(word: str) -> str:
    return "".join([letter for letter in word if letter not in _VOWELS])


def swaps(typed: str) -> list[str]:
    """Return each word that comes of swapping two neighbouring letters."""
    return [typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(len(typed) - 1)]


def _has_one_typo(word: str, typed: str) -> bool:
    """Whether `typed` is `word` with one letter missing, extra, wrong or out of place."""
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
    # A wrong last letter does not count, as it usually makes another word: "locker" for "locked".
    if place >= len(word) - 1:
        return False
    if word[place + 1 :] == typed[place + 1 :]:
        return len(word) >= _SHORTEST_WITH_A_WRONG_LETTER
    if word[place:] == typed[place + 1] + typed[place] + typed[place + 2 :]:
        return True
    # In a long word, a letter can be two places from where it belongs: "treuasre" for "treasure".
    if len(word) < _SHORTEST_WITH_A_STRAY_LETTER or word[place + 3 :] != typed[place + 3 :]:
        return False
    three = word[place : place + 3]
    return typed[place : place + 3] in (three[1:] + three[0], three[-1] + three[:-1])
