"""The `Question` class, which declares a question that the search box can answer.

    Question("A climb of {height} metre(s)", {"height": "metre, height"}, asked_by="climb")

This matches "climb 3 metres" or "climb height 3", and sets the calculator's field `height` to 3.

The wordings to look for, such as "metre" and "height" above, are called *phrases*. Write them in
lower case and in the singular, with commas between them. Use `|` for a choice of words, as in
"roll|throw #". A phrase can include these placeholders:

    #          a number with no sign
    +#         a number with a sign, or zero
    2..12      a number in that range
    8          exactly that number
    #hours     a length of time, converted to hours
    #minutes   a length of time, converted to minutes
    *          one word that no question uses, such as the name of a skill

These phrases match the name of something that the reader has saved:

    @person    a character
    @skill     a skill
    @call      a choice of stats to roll
    @modifier  a bonus or penalty, such as a piece of gear

This module only declares questions. `jteam.book.search_answers` matches them to a search.
"""

from jteam.book.answers import Answer
from jteam.book.html import Content
from jteam.rulings import Rulings
from jteam.typing_compat import TYPE_CHECKING, Callable, Mapping, Sequence, TypeAlias

if TYPE_CHECKING:
    from jteam.book.calculator_form import Form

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

    This makes the title safe to use in the heading of a search answer (`Question.restated`). That
    heading is a template, in which braces mark a field and square brackets mark an optional part.
    """
    for mark, safe in ("{(", "})", "[(", "])"):
        title = title.replace(mark, safe)
    return title


class Question:
    """A question that a calculator can answer in the search box, such as "climb 3 metres".

    What the reader types is a *query*, and its answer appears in a small box called a *card*. A
    *phrase* is a pattern to look for in the query: "roll|throw #" matches "roll 3" or "throw 5".
    The module's docstring explains how to write phrases.

    Args:
        restated: A template for the card's heading, such as "Toss {n} coin(s)[, needing {heads}]".
            Braces hold a field's name, and "(s)" makes a plural. A part in square brackets is left
            out if any of its fields is blank, "0" or "no". A repeated "with" becomes "and", so
            "Roll, with A, with B" is shown as "Roll, with A and B".
        fields: The phrases that set each of the calculator's fields, by field name. A field that
            the query does not set is blank, unless `assumes` gives a default.
        needs: The fields that the query must set. "a b|c" means `a`, and either `b` or `c`. By
            default, the query must set every field in `fields`.
        asked_by: Phrases that identify the question. With "climb, scale", the query must contain
            "climb" or "scale". With ["climb, scale", "wall"], it must also contain "wall".
        also: Other phrases that the query may have, which do not change the answer.
        unless: Phrases that the query must not contain. For example, a question that accepts both
            "climb" and "down" can still refuse "climb down".
        examples: Sample queries, to show a programmer what the question is for.
        suggestion: A query that the empty search box may offer.
        assumes: Default text, by field, for fields that the query does not set.
        lists: The fields that a query can set more than once. The values are joined with commas,
            or with semicolons if they match `@modifier` (a saved bonus or penalty).
        sides: Two lists of field names, for a roll against an opponent. The first list is about
            the person asking, and the second is about the opponent.
        switches: The rule settings that the reader must be using to get an answer, as
            {switch: setting}.
        people: A function that returns the rulebook's example characters, by name. The phrase
            `@person` then matches these names. A saved character of the same name takes priority.
        shows: A function that draws the card's answer. By default, the card shows `Answer.brief`.
        button: The label and the action of a button on the card.
        needs_its_game: True if the question is too vague to answer on another game's pages.
        rule: The anchor of the rule that the card links to. By default, the card links to the
            section of the page that holds the calculator.
        reads: Your own parsing function, for when phrases are not flexible enough. It is tried only
            if no other question gives an answer. Its arguments are the query, the calculator's
            empty form, and the set of words that the game's other questions recognise. It returns
            each field's text, or None if the query does not fit.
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
    """A name that the search box can recognise in a question, such as a saved character's.

    Args:
        kind: What is named: "@person" (a character), "@skill", "@call" (a choice of stats to roll)
            or "@modifier" (a bonus or penalty).
        name: The name, as the reader would type it.
        text: What to fill a calculator's field with when the name is found, such as the
            character's id.
        owner: For a skill or a piece of gear, the id of the character who has it.
        amounts: The values of the modifiers that have this name. A sword may have two, for attack
            and defence. A query may repeat a value after the name, as in "fog -2".
    """

    def __init__(
        self, kind: str, name: str, text: str, owner: str = "", amounts: Sequence[int] = ()
    ) -> None:
        self.kind = kind
        self.name = name
        self.text = text
        self.owner = owner
        self.amounts = amounts
