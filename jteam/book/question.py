"""The `Question` class, which declares a question that the search box can answer.

    Question("A climb of {height} metre(s)", {"height": "metre, height"}, asked_by="climb")

This matches "climb 3 metres" or "climb height 3", and sets the calculator's field `height` to 3.

The wordings to look for are called *phrases*. Write them in lower case and in the singular, with
commas between them. Use `|` for a choice of words, as in "roll|throw #". These stand for numbers:

    #         a number with no sign             +#        a number with a sign, or zero
    2..12     a number in that range            8         that very number
    #hours    a length of time, in hours        #minutes  the same, in minutes

A `*` matches one word that no question knows, such as the name of a skill.

The phrases `@person`, `@skill`, `@call` and `@modifier` match a name that the reader has saved.
A "call" is a named choice of stats to roll.

This module is only data. `jteam.book.search_answers` reads it, once somebody searches.
"""

from jteam.book.answers import Answer
from jteam.book.html import Content
from jteam.rulings import Rulings
from jteam.typing_compat import TYPE_CHECKING, Callable, Mapping, Sequence, TypeAlias

if TYPE_CHECKING:
    from jteam.book.form import Form

Phrases: TypeAlias = "str | Mapping[str, str]"
"""How a field is recognised. Plain text gives the names or phrases that go with a number.

A dictionary gives each text that the field can be set to, and the phrases that mean it. Any `#`
in such a text stands for a number from the phrase, as in `{"#,#": "rolled # and #"}`.
"""

ExampleSheet: TypeAlias = "Callable[[str, Mapping[str, str], Rulings], Mapping[str, str]]"
"""Returns the values that a `SavedSheet` can ask for, for one of a game's own characters.

It is given the name of the `SavedSheet`, the question's fields, and the reader's rulings.
"""


def as_plain_text(title: str) -> str:
    """Replace a title's braces and square brackets with parentheses.

    The title can then go in a `Question`'s `restated` template, where those marks have a meaning.
    """
    for mark, safe in ("{(", "})", "[(", "])"):
        title = title.replace(mark, safe)
    return title


class Question:
    """A question that a calculator can answer in the search box, such as "climb 3 metres".

    The answer appears in a small box, called a card. The module's docstring explains phrases.

    Args:
        restated: The card's heading, such as "Toss {count} coin(s)[, needing {heads}]". A part in
            square brackets is left out if one of its fields is blank. "(s)" makes a plural.
            ", with A, with B" becomes ", with A and B".
        fields: The phrases that set each field. A field that the query does not set is blank.
        needs: The fields that the query must set. "a b|c" means `a`, and either `b` or `c`.
            By default, it must set them all.
        asked_by: The query must contain one of these phrases. Pass a list to require one phrase
            from each item.
        also: Other phrases that the query may have, which do not change the answer.
        unless: Phrases that rule this question out, even if each word is allowed on its own.
        examples: Queries that ask this question, to show a reader of the code what it is for.
        suggestion: A query that the empty search box may offer.
        assumes: Default text, by field, for fields that the query does not set.
        lists: The fields that can be given several times. Their texts are joined with commas.
        sides: For a contest, two lists of fields: the asker's, and then their opponent's.
        switches: The rule options that this question requires, as {option: setting}.
        people: Returns the rulebook's example characters, by name. `@person` matches them too,
            unless a saved character has the same name.
        shows: A function that draws the card's answer, in place of `Answer.brief`.
        button: The label and the action of a button on the card.
        needs_its_game: True for a vague question, to keep it from answering on the pages of
            other games.
        rule: The anchor for the card's link to the rule. By default, the calculator's section.
        reads: A custom parser, for queries that phrases cannot describe. It is tried only if no
            other question has a card. It takes the query, an empty form and the words that the
            game's other questions know. It returns each field's text, or None if the query does
            not fit.
    """

    def __init__(
        self,
        restated: str,
        fields: Mapping[str, Phrases],
        *,
        needs: str = "",
        asked_by: str | Sequence[str] = (),
        also: str = "",
        unless: str = "",
        examples: Sequence[str] = (),
        suggestion: str = "",
        assumes: Mapping[str, str] | None = None,
        lists: Sequence[str] = (),
        sides: Sequence[Sequence[str]] = (),
        switches: Mapping[str, str] | None = None,
        people: "Callable[[], Mapping[str, ExampleSheet]] | None" = None,
        shows: "Callable[[Answer], Content] | None" = None,
        button: tuple[str, str] | None = None,
        needs_its_game: bool = False,
        rule: str = "",
        reads: "Callable[[str, Form, set[str]], dict[str, str] | None] | None" = None,
    ) -> None:
        self.restated = restated
        self.fields = fields
        self.needs = needs
        self.asked_by = [asked_by] if isinstance(asked_by, str) else asked_by
        self.also = also
        self.unless = unless
        self.examples = examples
        self.suggestion = suggestion
        self.assumes = assumes or {}
        self.lists = lists
        self.sides = sides
        self.switches = switches or {}
        self.people = people
        self.shows = shows
        self.button = button
        self.needs_its_game = needs_its_game
        self.rule = rule
        self.reads = reads


class SavedName:
    """A character, skill, modifier or other named thing that a search query can mention.

    Args:
        kind: Its placeholder in a question's phrases, such as "@person" or "@skill".
        name: What the reader calls it.
        text: The text that a field gets when a query mentions it, such as a character's id.
        owner: The id of the character whose skill or gear it is, if it is someone's.
    """

    def __init__(self, kind: str, name: str, text: str, owner: str = "") -> None:
        self.kind = kind
        self.name = name
        self.text = text
        self.owner = owner
