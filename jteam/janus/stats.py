"""The four stat pairs, a character's scores in them, and the poles that an SG calls for."""

from jteam import parsing
from jteam.hints import Iterator, Sequence
from jteam.value import Value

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

_SCORES = [str(score) for score in SCORES]
_SPELLINGS = {pole.lower().replace(" ", ""): pole for pole in POLES}
_SPELLINGS.update({"close": "In Close", "focus": "Focused", "focussed": "Focused"})
_SPELLINGS.update({"tech": "Technical", "range": "Ranged"})


class Stats(Value):
    """A character's `scores` by pole. The pair with 0 is left out, as its pole has no effect.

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
        """Read a stat line in any order and letter case, with each score before or after."""
        entries = scores_in(line)
        if not entries:
            example = sheet("Mental", "Social", "Broad").briefly()
            raise ValueError(f"Give a stat line, such as “{example}”.")
        _check_sheet(entries)
        return Stats(dict(entries))

    def score(self, pole: str) -> int:
        """The score in `pole`, or 0 if the character does not have that pole."""
        return self.scores.get(pole if pole in POLES else _pole(pole), 0)

    def in_pair(self, pair: tuple[str, str]) -> tuple[int, str]:
        """The score in a pair and its pole; at 0, both poles with a slash between."""
        if pair not in PAIRS and parsing.each_of_kind("A pair", pair, str) not in PAIRS:
            raise ValueError(f"{parsing.quoted(pair)} is not a pair.")
        for pole in pair:
            if pole in self.scores:
                return self.scores[pole], pole
        return 0, "/".join(pair)

    def briefly(self) -> str:
        """The stat line without the pair that has 0."""
        return ", ".join([f"{self.scores[pole]} {pole}" for pole in POLES if pole in self.scores])

    def __str__(self) -> str:
        return ", ".join(["{} {}".format(*self.in_pair(pair)) for pair in PAIRS])

    def __repr__(self) -> str:
        return f"Stats.parse({str(self)!r})"


def scores_in(line: str) -> list[tuple[str, int]]:
    """Each pole and score that a stat line gives, even if it is not yet a whole sheet."""
    clean = parsing.plain("The stat line", line)
    for separator in (";", "\n", "\r", "|", ". "):
        clean = clean.replace(separator, ",")
    return [entry for item in clean.rstrip(".").split(",") for entry in _entries(item.strip())]


def _pole(word: str) -> str:
    pole = _SPELLINGS.get(str(word).lower().replace(" ", "").replace("-", ""))
    if pole is None:
        raise ValueError(f"{parsing.quoted(word)} is not a pole. Use {parsing.listed(POLES)}.")
    return pole


def _words(text: str) -> list[str]:
    for joined in ("in-close", "in_close"):
        text = text.replace(joined, "in close")
    for mark in ":=()+&":
        text = text.replace(mark, " ")
    text = " ".join(text.replace("/", " / ").split()).replace("in close", "inclose")
    return [word for word in text.split() if word not in ("and", "-", "*", "•")]


def _entries(item: str) -> list[tuple[str, int]]:
    """Read "2 social", "social2" or a run of them such as "2 social 3 mental"."""
    scores: list[str] = []
    names: list[str] = []
    order = ""
    for word in " ".join(_words(item)).replace(" / ", "/").split():
        name = word.strip("0123456789.-")
        before, _, after = word.partition(name) if name else (word, "", "")
        for part, found, mark in ((before, scores, "s"), (name, names, "n"), (after, scores, "s")):
            if part.strip(".-"):
                found.append(part)
                order += mark
    poles = [[_pole(word) for word in name.split("/")] for name in names]
    if order not in ("sn" * len(names), "ns" * len(names)):
        raise ValueError(f"A pole takes one score, as in “2 Social”, not {parsing.quoted(item)}.")
    return [_entry(pair, score) for pair, score in zip(poles, scores)]


def _entry(poles: list[str], score: str) -> tuple[str, int]:
    if score not in _SCORES:
        raise ValueError(f"A score is {parsing.listed(_SCORES)}, not {score}.")
    if poles[1:] not in ([], [OPPOSITE[poles[0]]]):
        raise ValueError(f"{'/'.join(poles)} is not a pair.")
    if poles[1:] and score != "0":
        raise ValueError(f"Give the {score} to one pole: {parsing.listed(poles)}.")
    return poles[0], int(score)


def _check_one_per_pair(poles: Sequence[str]) -> None:
    for index, pole in enumerate(poles):
        if pole in poles[:index]:
            raise ValueError(f"{pole} is given twice.")
        if OPPOSITE[pole] in poles[:index]:
            raise ValueError(f"{OPPOSITE[pole]} and {pole} are both poles of one pair: pick one.")


def _check_sheet(entries: list[tuple[str, int]]) -> None:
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
    """Read one to four poles, at most one from a pair.

    Examples:
        >>> parse_call("physical + in-close")
        ('Physical', 'In Close')
    """
    if isinstance(call, str):
        clean = parsing.plain("The call", call).rstrip(".")
        call = _words(clean.replace(",", " ").replace(";", " ").replace("/", " "))
    words = parsing.each_of_kind("The call", call, str)
    poles = tuple([word if word in PAIR_OF else _pole(word) for word in words])
    if not poles:
        raise ValueError("Call for at least one pole.")
    _check_one_per_pair(poles)
    return poles


def sheet(*best_first: str) -> Stats:
    """The character who has these poles, from the highest score down."""
    return Stats(dict(zip(best_first, sorted(SCORES, reverse=True))))


def usual_calls() -> list[tuple[str, ...]]:
    """The calls of one or two poles that leave out Broad and Focused."""
    poles = POLES[:6]
    calls: list[tuple[str, ...]] = [(pole,) for pole in poles]
    return calls + [(a, b) for a in poles for b in poles if PAIR_OF[a] < PAIR_OF[b]]


def all_characters() -> Iterator[Stats]:
    """Each different character."""
    for best in POLES:
        for second in POLES:
            for third in POLES:
                if len({PAIR_OF[best], PAIR_OF[second], PAIR_OF[third]}) == 3:
                    yield sheet(best, second, third)
