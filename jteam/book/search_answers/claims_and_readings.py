"""The records that say what a search query may mean.

A *claim* is a guess at what one phrase means. A *reading* combines claims into a guess at what the
whole query means.
"""

from jteam.book.question_patterns import Question, SavedName
from jteam.book.search_answers import phrase_matching
from jteam.book.search_answers.find_names_in_query import MODIFIER, PERSON
from jteam.typing_compat import TypeAlias


class Claim:
    """A guess that part of a search query gives the value of one calculator field.

    For example, "3 luck" may mean that the field `luck` is "3".

    Args:
        field: The field's name.
        text: The text to put in the field.
        place: Where the value is in the query, counting words and numbers from 0.
        named: The character, skill or other saved thing that this part of the query names, if any.
        is_implied: Whether we inferred the claim, such as Bo's copy of "luck" in "ann vs bo, luck".
    """

    def __init__(
        self,
        field: str,
        text: str,
        place: int,
        named: SavedName | None = None,
        is_implied: bool = False,
    ) -> None:
        self.field = field
        self.text = text
        self.place = place
        self.named = named
        self.is_implied = is_implied
        self.span = range(place, place + 1)
        """The places of all its terms. `place` is that of its number."""
        self.number_comes_first: bool | None = None
        """True for "3 luck", False for "luck 3", and None if there is no such pair."""
        self.is_a_bonus = False
        """True for "a +1 bonus" or "a penalty of -1", and False for "at +1"."""
        self.is_a_gain = False
        """True for "takes 2 coins", and False for "with 2 coins"."""

    def names_a_character(self) -> bool:
        return self.named is not None and self.named.kind == PERSON

    def names_a_modifier(self) -> bool:
        """Whether this names a piece of gear or a house-rule modifier."""
        return self.named is not None and self.named.kind == MODIFIER


Claims: TypeAlias = "tuple[Claim, ...]"


class Reading:
    """One possible meaning of a search query: a `Question`, and inputs for its calculator.

    `texts` holds the inputs by field. For example, "climb 3 metres" might give {"height": "3"}.
    """

    def __init__(self, question: Question, claims: Claims) -> None:
        self.question = question
        self.texts: dict[str, str] = {}
        self.named = [(claim.field, claim.named) for claim in claims if claim.named]
        """Each field that was given by a name, with what was named."""
        self.bonus_fields = [claim.field for claim in claims if claim.is_a_bonus]
        """The fields that were given in words such as "a +1 bonus"."""
        self.gain_fields = [claim.field for claim in claims if claim.is_a_gain]
        """The fields that were given in words such as "takes 2 coins"."""
        self.optional_fields = [
            claim.field for claim in claims if is_optional(question, claims, claim)
        ]
        """The fields that the query could have left out."""
        for claim in claims:
            earlier = self.texts.get(claim.field)
            if earlier and claim.field in question.lists:
                separator = "; " if claim.names_a_modifier() else ", "
                self.texts[claim.field] = earlier + separator + claim.text
            else:
                self.texts[claim.field] = claim.text


def sheet_of(field: str) -> str:
    """Return the name of the `SavedSheet` that a field is about, such as "a" for "skill.a".

    A field whose name has no dot belongs to the default sheet, which is called "sheet".
    """
    return field.partition(".")[2] or "sheet"


def call_claims(question: Question, claims: Claims) -> list[Claim]:
    """Return the claims that say which stats to roll."""
    fields = phrase_matching.call_fields(question)
    return [claim for claim in claims if claim.field in fields]


def name_claims(claims: Claims) -> list[Claim]:
    """Return the claims that name a character, in the query's order."""
    return [claim for claim in claims if claim.names_a_character()]


def has_needed_fields(question: Question, claims: Claims) -> bool:
    """Whether a search query fills in all the calculator fields that `question` needs.

    `claims` holds the field values that were read from the query.
    """
    unused = [claim.field for claim in claims]
    for field in unused:
        # A query that describes a character must also say who they are, if the question has a field
        # for that. For example, "skill.a" (character a's skill) needs "who.a".
        person = "who." + field.partition(".")[2]
        if person in question.fields and person not in unused:
            return False
    for need in question.needs.split() or question.fields:
        given = [field for field in need.split("|") if field in unused]
        if not given:
            return False
        # A field that is needed twice, as in "dice dice", must be given two values.
        unused.remove(given[0])
    return True


def is_optional(question: Question, claims: Claims, claim: Claim) -> bool:
    """Whether `question` could still be answered if `claim` were taken out of `claims`."""
    return has_needed_fields(question, tuple([each for each in claims if each is not claim]))
