"""The four pairs of opposite stats, and a character's scores in them.

Each end of a pair, such as Physical or Mental, is a *pole*. A *call* is the poles that the referee
(the SG) chooses for a roll.
"""

from jteam import line_tokenizer, parsing
from jteam.immutable_value import Value
from jteam.line_tokenizer import Token
from jteam.typing_compat import Iterator, Sequence

PAIRS = (
    ("Social", "Technical"),
    ("In Close", "Ranged"),
    ("Physical", "Mental"),
    ("Broad", "Focused"),
)
SCORES = (0, 1, 2, 3)
POLES = tuple([pole for pair in PAIRS for pole in pair])
PAIR_OF = {pole: index for index, pair in enumerate(PAIRS) for pole in pair}
OPPOSITE = {pair[side]: pair[1 - side] for pair in PAIRS for side in (0, 1)}
KNIFE_FIGHT = ("Physical", "In Close")
OTHER_SPELLINGS = {"inclose": "In Close", "focussed": "Focused"}
"""Other ways to write a pole's name in full, as one word in lower case."""

_SCORES = [str(score) for score in SCORES]
_SPELLINGS = {pole.lower(): pole for pole in POLES if " " not in pole} | OTHER_SPELLINGS
_SPELLINGS |= {"close": "In Close", "ic": "In Close"}
_FILLERS = ("in", "and", "plus", "stats")  # "close" is enough to name In Close
_SEPARATORS = (",", ";", "\n", "|")


class Stats(Value):
    """A character's stats, such as 3 Physical, 2 In Close and 1 Focused.

    Stats come in four pairs of opposites, such as Ranged and In Close. A character has 3 points in
    one stat, 2 in another and 1 in a third, each from a different pair. The remaining pair scores
    0.

    `scores` maps the three stats to their points, as in
    {"Physical": 3, "In Close": 2, "Focused": 1}.

    Examples:
        >>> print(Stats.parse("physical 3; in-close 2; Focus 1."))
        0 Social/Technical, 2 In Close, 3 Physical, 1 Focused
        >>> Stats({"Social": 2, "Mental": 3, "Broad": 1}).score("Mental")
        3
    """

    def __init__(self, scores: dict[str, int]) -> None:
        parsing.each_of_kind("The poles", list(parsing.of_kind("The scores", scores, dict)), str)
        entries = [(_pole(name), score) for name, score in sorted(scores.items())]
        _check_sheet(entries)
        self.scores = {pole: score for pole, score in entries if score}

    @staticmethod
    def parse(line: str) -> "Stats":
        """Read stats from text such as "3 Physical, 2 In Close, 1 Focused".

        Order and letter case do not matter, and a score may come before or after its stat's name.
        """
        entries = scores_in(line)
        if not entries:
            example = sheet("Mental", "Social", "Broad").briefly()
            raise ValueError(f"Give a stat line, such as “{example}”.")
        _check_sheet(entries)
        return Stats(dict(entries))

    def score(self, pole: str) -> int:
        """Return the score in the stat `pole`, such as "Physical", or 0 if there is none."""
        return self.scores.get(pole if pole in POLES else _pole(pole), 0)

    def in_pair(self, pair: tuple[str, str]) -> tuple[int, str]:
        """Return the character's score and stat in a pair of opposites, such as (3, "Physical").

        If the score is 0, both stats are named, as in (0, "Social/Technical").
        """
        if pair not in PAIRS and parsing.each_of_kind("A pair", pair, str) not in PAIRS:
            raise ValueError(f"{parsing.quoted(pair)} is not a pair.")
        for pole in pair:
            if pole in self.scores:
                return self.scores[pole], pole
        return 0, "/".join(pair)

    def briefly(self) -> str:
        """Return the stats that score above 0 as text, such as "2 Social, 3 Mental, 1 Broad"."""
        return ", ".join([f"{self.scores[pole]} {pole}" for pole in POLES if pole in self.scores])

    def __str__(self) -> str:
        return ", ".join(["{} {}".format(*self.in_pair(pair)) for pair in PAIRS])

    def __repr__(self) -> str:
        return f"Stats.parse({str(self)!r})"


def scores_in(line: str) -> list[tuple[str, int]]:
    """Return the (stat, score) pairs in typed text, even if some stats are still missing.

    For example, "3 phys, 2 social" gives [("Physical", 3), ("Social", 2)].
    """
    entries = []
    for group in _groups(_tokens("The stat line", line)):
        for first in range(0, len(group), 2):
            couple = group[first : first + 2]
            scores = [part for part in couple if isinstance(part, str)]
            poles = [part for part in couple if isinstance(part, list)]
            if not (scores and poles):
                alone = scores[0] if scores else "/".join(poles[0])
                raise ValueError(
                    f"A pole takes one score, as in “2 Social”, but {parsing.quoted(alone)} is on"
                    " its own."
                )
            entries.append(_entry(poles[0], scores[0]))
    return entries


def pole_named(word: str) -> str | None:
    """Return the stat that a word names or abbreviates, such as "Physical" for "phys", or None."""
    start = line_tokenizer.lower(word).replace(" ", "").replace("-", "")
    for spelling, pole in _SPELLINGS.items():
        if start and spelling.startswith(start):
            return pole
    return None


def _pole(word: str) -> str:
    """Return the stat that a word names, such as "Physical" for "phys", or raise `ValueError`."""
    pole = pole_named(str(word))
    if pole is None:
        raise ValueError(f"{parsing.quoted(word)} is not a pole. Use {parsing.listed(POLES)}.")
    return pole


def _tokens(what: str, line: str) -> list[Token]:
    """Split typed stats into words, numbers and punctuation, dropping fillers such as "and"."""
    line_tokens = line_tokenizer.split(parsing.normalise(what, line).replace("_", " "))
    return [token for token in line_tokens if token.text not in _FILLERS]


def _groups(line_tokens: list[Token]) -> list[list[str | list[str]]]:
    """Split typed stats into groups at each separator, such as a comma.

    "3 Physical, 0 Social/Technical" gives the groups ["3", ["Physical"]] and ["0",
    ["Social", "Technical"]].
    """
    groups: list[list[str | list[str]]] = [[]]
    for place, token in enumerate(line_tokens):
        group = groups[-1]
        before = line_tokens[max(0, place - 1)]
        if token.text in _SEPARATORS:
            groups.append([])
        elif token.kind == "number":
            is_negative = before.text == "-" and token.joined and not before.joined
            group.append("-" + token.text if is_negative else token.text)
        elif token.whole_number() is not None:
            group.append(str(token.whole_number()))
        elif token.kind == "word":
            pole = _pole(token.text)
            last = group[-1] if group else ""
            # A spaced slash may be there only to part two entries: "3 Physical / Social 2".
            follows_slash = before.text == "/" and isinstance(last, list)
            if follows_slash and (token.joined or last == [OPPOSITE[pole]]):
                group[-1] = list(last) + [pole]
            else:
                group.append([pole])
    if all(len(group) < 2 for group in groups):  # as pasted from a table, a cell to a line
        return [[part for group in groups for part in group]]
    return groups


def _entry(poles: list[str], score: str) -> tuple[str, int]:
    """Convert a typed stat and score, such as ["Physical"] and "3", to a pair: ("Physical", 3).

    Raise `ValueError` if a character cannot have that score in that stat.
    """
    if score not in _SCORES:
        raise ValueError(f"A score is {parsing.listed(_SCORES)}, not {score}.")
    # Only a score of 0 may name two poles, which must be opposites: "0 Social/Technical".
    if poles[1:] not in ([], [OPPOSITE[poles[0]]]):
        raise ValueError(f"{'/'.join(poles)} is not a pair.")
    if poles[1:] and score != "0":
        raise ValueError(f"Give the {score} to one pole: {parsing.listed(poles)}.")
    return poles[0], int(score)


def _check_one_per_pair(poles: Sequence[str]) -> None:
    earlier = []
    for pole in poles:
        if pole in earlier:
            raise ValueError(f"{pole} is given twice.")
        if OPPOSITE[pole] in earlier:
            raise ValueError(f"{OPPOSITE[pole]} and {pole} are both poles of one pair: pick one.")
        earlier.append(pole)


def _check_sheet(entries: list[tuple[str, int]]) -> None:
    """Raise `ValueError` unless these (stat, score) pairs make a legal character.

    The scores 3, 2 and 1 must each be used once, and 0 at most once. No two entries may come from
    the same pair of opposite stats.
    """
    _check_one_per_pair([pole for pole, _ in entries])
    scores = [score for _, score in entries]
    for score in scores:
        if type(score) is not int or score not in SCORES:
            raise ValueError(f"A score is {parsing.listed(_SCORES)}, not {score}.")
        if scores.count(score) > 1:
            each = parsing.listed(_SCORES, "and")
            raise ValueError(f"The score {score} is used twice: {each} go one to each pair.")
    missing = [str(score) for score in SCORES if score and score not in scores]
    if missing:
        raise ValueError(f"No pole has the score {parsing.listed(missing)} yet.")


def parse_call(call: str | Sequence[str]) -> tuple[str, ...]:
    """Read the names of the stats that the referee has chosen for a roll.

    There must be one to four of these stats (poles), and no two may be opposites.

    Examples:
        >>> parse_call("physical + in-close")
        ('Physical', 'In Close')
    """
    if isinstance(call, str):
        call = [token.text for token in _tokens("The call", call) if token.kind != "mark"]
    words = parsing.each_of_kind("The call", call, str)
    poles = tuple([word if word in PAIR_OF else _pole(word) for word in words])
    if not poles:
        raise ValueError("Call for at least one pole.")
    _check_one_per_pair(poles)
    return poles


def sheet(*best_first: str) -> Stats:
    """Return a character's `Stats`, given the names of the stats that score 3, 2 and 1."""
    return Stats(dict(zip(best_first, sorted(SCORES, reverse=True))))


def usual_calls() -> list[tuple[str, ...]]:
    """Return the common choices of stats for a roll, such as ("Social", "Mental").

    These are all the legal choices of one or two stats that use neither Broad nor Focused.
    """
    poles = POLES[:6]
    calls: list[tuple[str, ...]] = [(pole,) for pole in poles]
    return calls + [(a, b) for a in poles for b in poles if PAIR_OF[a] < PAIR_OF[b]]


def all_characters() -> Iterator[Stats]:
    """Yield the stats of every different character that the rules allow."""
    for best in POLES:
        for second in POLES:
            for third in POLES:
                if len({PAIR_OF[best], PAIR_OF[second], PAIR_OF[third]}) == 3:
                    yield sheet(best, second, third)
