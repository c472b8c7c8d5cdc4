"""Works out which numbers in a search are the reader's, and which are an opponent's.

In "my +2 vs his +1", the clues are "my", "vs" and "his". An interpretation that contradicts them is
only ranked lower, so an explicit label such as "defence +1" can still win.
"""

from jteam.book.search_answers import english_vocabulary
from jteam.book.search_answers.query_terms import COMMA, Term
from jteam.typing_compat import Sequence

_ASKER = 0
_OTHER = 1

_COST_NEXT_TO_A_CLUE = 3
_COST_FURTHER_ON = 2
_COST_OF_A_TURN = 1


def _side_named_at(terms: Sequence[Term], place: int) -> int | None:
    """Return who the word at `place` refers to: the person asking, their opponent, or neither.

    "My" gives `_ASKER`, "his" or "guard" gives `_OTHER`, and most words give None.
    """
    word = terms[place].text
    if word in english_vocabulary.OBJECT_PRONOUNS and place > 0:
        before = terms[place - 1]
        # A verb's object names no side: in "hit him at +2", the +2 is not his.
        if not (before.is_filler or before.is_number or "vs" in before.forms):
            return None
    if word in english_vocabulary.ASKER:
        return _ASKER
    is_possessive = word[:-1] in english_vocabulary.OPPONENTS and word.endswith("s")
    return (
        _OTHER
        if word in english_vocabulary.OTHER or word in english_vocabulary.OPPONENTS or is_possessive
        else None
    )


def _number_before_person(terms: Sequence[Term], place: int) -> int | None:
    """Return the index of the number in "+2 for me" or "a +1 guard", or None for other wording.

    `terms` are a query's words and numbers, and `place` is the index of the person: "me" or
    "guard".
    """
    if place < 2:
        return None
    if terms[place - 1].text == "for" and terms[place - 2].is_number:
        return place - 2
    if terms[place - 1].is_number and terms[place - 2].text in english_vocabulary.ARTICLES:
        return place - 1 if terms[place].text in english_vocabulary.OPPONENTS else None
    return None


def _is_to_be_beaten(terms: Sequence[Term], place: int) -> bool:
    """Whether the term at index `place` is a number to beat, as in "can I beat a +3".

    Such a number belongs to the opponent.
    """
    if place < 2 or not terms[place].is_number:
        return False
    return "beat" in terms[place - 2].forms and terms[place - 1].text in english_vocabulary.ARTICLES


def label_before(terms: Sequence[Term], place: int) -> int | None:
    """Return the index of the word that labels the number `terms[place]`, or None.

    In the query "attacker gets 12", the label is "attacker". Only words before the number count,
    and words such as "my" and "his" are not labels.
    """
    # In "a +1 guard", the label comes after the number.
    if place + 1 < len(terms) and _number_before_person(terms, place + 1) == place:
        return None
    for before in range(place - 1, -1, -1):
        term = terms[before]
        if term.is_number or term.text == COMMA or _side_named_at(terms, before) is not None:
            return None
        if not term.is_filler:
            return before
    return None


class Sides:
    """A guess at whether each term of a query is about the person asking or their opponent."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._evidence: dict[int, tuple[int, int]] = {}
        """By a term's place, its side and the cost of giving it to the other side."""

        self._other_leads_at: int | None = None
        """The place of a word such as "he", if it comes before any number or "vs"."""

        # Only the last "vs" parts the sides. An earlier one is a name, as in "a versus roll".
        versus = max([place for place, term in enumerate(terms) if "vs" in term.forms] + [-1])
        side = _ASKER if versus >= 0 else None
        cost = _COST_NEXT_TO_A_CLUE
        has_had_a_number = False
        has_had_versus = False
        for place, term in enumerate(terms):
            named = _side_named_at(terms, place)
            if place == versus:
                side = _ASKER if side == _OTHER and has_had_a_number else _OTHER
                cost = _COST_NEXT_TO_A_CLUE
                has_had_versus = True
            elif named is not None:
                claimed = _number_before_person(terms, place)
                if claimed is not None:
                    self._evidence[claimed] = (named, _COST_NEXT_TO_A_CLUE)
                side = named if claimed is None else None
                cost = _COST_NEXT_TO_A_CLUE
                if not (has_had_a_number or has_had_versus):
                    self._other_leads_at = place if named == _OTHER else None
            elif _is_to_be_beaten(terms, place) and side != _OTHER:
                self._evidence[place] = (_OTHER, _COST_NEXT_TO_A_CLUE)
            elif side is not None:
                self._evidence[place] = (side, cost)
            if term.is_number:
                has_had_a_number = True
                cost = _COST_FURTHER_ON

    def cost_of(self, given: Sequence[tuple[int, int]]) -> int:
        """Score a guess at who each number in the query belongs to, where lower is likelier.

        `given` is the guess: a (position in the query, side) pair for each number. Side 0 is the
        person asking, and side 1 is their opponent.
        """
        as_given = 0
        swapped = 0
        for place, side in given:
            if place in self._evidence:
                likely_side, cost = self._evidence[place]
                if likely_side == side:
                    swapped += cost
                else:
                    as_given += cost
        # People finish with one side before they turn to the other.
        turns = len([1 for one, next_one in zip(given, given[1:]) if one[1] != next_one[1]])
        # If the query starts with the other side, that side may be the one that acts.
        lead = self._other_leads_at
        if lead is not None and all(lead < place for place, _ in given):
            return min(as_given, swapped) + turns * _COST_OF_A_TURN
        if given and given[0][1] == _OTHER:
            turns += 1
        return as_given + turns * _COST_OF_A_TURN
