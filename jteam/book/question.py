"""Declaring a question that search can answer through a calculator.

    Question("A climb of {height} metre(s)", {"height": "metre, height"}, asked_by="climb")

Words are declared as *phrases* with commas between them, in lower case and in the singular.
In a phrase, `|` parts the words that may stand in one place, and a number is one of these:

    #         a number with no sign             +#        a number with a sign, or zero
    2..12     a number in that range            8         that very number
    #hours    a length of time, in hours        #minutes  the same, in minutes

A `*` stands for one word that no question knows, such as the name of a skill.

A phrase may instead be `@person`, `@skill`, `@call` or `@modifier`, for a name that the reader has
saved. This module is only data. `jteam.book.search_answers` reads it, once somebody searches.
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
    """One way to ask a calculator for its answer.

    Args:
        restated: The question as the card repeats it, with each `{field}` filled in. A part in
            square brackets is left out if one of its fields is blank, and "(s)" makes a plural.
            Each ", with" after the first becomes "and".
        fields: How each field is recognised. A field that is not given is blank.
        needs: The fields that must be given, with spaces between them. "a|b" means either one.
            By default, all of them must be.
        asked_by: Phrases of which the query must have one. With a list, it needs one from each.
        also: Other phrases that the query may have, which do not change the answer.
        unless: Phrases that rule this question out, even if each word is allowed on its own.
        examples: Queries that ask this question, to show a reader of the code what it is for.
        suggestion: A query that the empty search box may offer.
        assumes: The text of any field that should not be blank when it is not given.
        lists: The fields that can be given several times. Their texts are joined with commas.
        sides: The fields of the asker's side and of the other side, when two sides are compared.
        switches: Settings that the reader's switches must have, for this question to be asked.
        people: Returns the game's own characters by name, for `@person` to fall back on.
        shows: Draws the card's answer, if that is not the answer's usual `brief`.
        button: The label and the action of a button on the card.
        needs_its_game: Whether it is so vague that it is asked only while its game is being read.
        rule: The anchor of the rule, if that is not the section which holds the calculator.
        reads: A function that parses a query which phrases cannot describe. It is tried only if no
            other question has a card. It is given the query, an empty form and the words that the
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
