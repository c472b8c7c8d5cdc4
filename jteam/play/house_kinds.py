"""Each kind of house rule: its fields, what it starts as, and what it says in words."""

from jteam import limits, parsing, words
from jteam.fields import Choice, Field, Flag, Line, Number, Text
from jteam.janus.stats import PAIRS, POLES
from jteam.play import bonuses
from jteam.play.house import FIRST_NAMES
from jteam.play.house_records import Game, HouseRule, OwnComplication, OwnMove
from jteam.play.janus_fields import CALL
from jteam.play.records import NAME
from jteam.spacecrew.complications import OWN_SHARE, Complication
from jteam.spacecrew.moves import BAND_TITLES, BANDS, CREW_SIZE, NO_STAT, STATS, Move, Outcome
from jteam.spacecrew.suffering import TRACKS

GAME: Choice[Game] = Choice("Game", (("janus", "The J Team"), ("spacecrew", "Space Crew")))
ANSWER = Text("An answer", limits.HOUSE_TEXT)
_PLACE = Text("Place", limits.NAME)
_ADDS = Choice("It adds", [(each, words.capital(each)) for each in STATS + (CREW_SIZE, NO_STAT)])
_TRACK = Choice("It marks", [("none", "No track")] + [(t, words.capital(t)) for t in TRACKS])
_AMOUNT = Number("How much", OWN_SHARE, limits.BONUS)
_SHIP = Choice("The ship", (("none", "Unharmed"), ("damaged", "Damaged"), ("wrecked", "Wrecked")))
BY_PAIR = {
    f"pair{place}": Choice(" or ".join(pair), [(pole, pole) for pole in pair] + [("", "Neither")])
    for place, pair in enumerate(PAIRS)
}
_BANDS = tuple(zip(("strong", "weak", "miss"), [BAND_TITLES[band] for band in BANDS]))


def by_pair(call: str) -> dict[str, str]:
    """The pole that a call has from each pair, or ""."""
    poles = call.split(", ")
    return {name: "".join([p for p in pair.values if p in poles]) for name, pair in BY_PAIR.items()}


class Kind:
    """`fields` are in the order of a form, each with its first value. `game` is "" for both."""

    def __init__(self, title: str, game: str, *fields: tuple[str, Field[object], object]) -> None:
        self.title, self.game = title, game
        self.order = [name for name, _, _ in fields]
        self.fields = {name: field for name, field, _ in fields}
        self.first = {name: value for name, _, value in fields}


def _outcome_fields() -> list[tuple[str, Field[object], object]]:
    found: list[tuple[str, Field[object], object]] = []
    for name, title in _BANDS:
        found.append((name, Text("On a " + title, limits.HOUSE_TEXT), ""))
        found.append((name + "_picks", Number("Complications on a " + title, 0, limits.PICKS), 0))
    return found


KINDS = {
    "answer": Kind(
        "Our table says", "", ("name", NAME, ""), ("about", _PLACE, ""), ("text", ANSWER, "")
    ),
    "rule": Kind(
        "House rule",
        "",
        ("name", NAME, FIRST_NAMES["rule"]),
        ("page", _PLACE, ""),
        ("text", Text("The rule", limits.HOUSE_TEXT), ""),
    ),
    "modifier": Kind(
        "House modifier",
        "",
        ("name", bonuses.NAME, "New modifier"),
        ("amount", bonuses.AMOUNT, 1),
        ("to", _PLACE, ""),
    ),
    "call": Kind(
        "House call",
        "janus",
        ("name", NAME, FIRST_NAMES["call"]),
        ("poles", Line("Poles", CALL.tidy), POLES[0]),
    ),
    "move": Kind(
        "House move",
        "spacecrew",
        ("name", NAME, FIRST_NAMES["move"]),
        ("when", Text("When it is made", limits.HOUSE_TEXT), ""),
        ("adds", _ADDS, STATS[0]),
        *_outcome_fields(),
    ),
    "complication": Kind(
        "House complication",
        "spacecrew",
        ("name", NAME, FIRST_NAMES["complication"]),
        ("text", Text("What happens", limits.HOUSE_TEXT), ""),
        ("track", _TRACK, "none"),
        ("amount", _AMOUNT, OWN_SHARE),
        ("shared", Flag("Shared out among the crew"), False),
        ("credit", Number("Credit that it costs you", 0, limits.CREDIT), 0),
        ("ship", _SHIP, "none"),
    ),
}


def _outcome(text: str, picks: int) -> Outcome:
    told = [
        text.strip(),
        f"Pick {words.spelt(picks)} complication{'s' * (picks > 1)}" * bool(picks),
    ]
    return Outcome(words.sentences([part for part in told if part]) or "Nothing is written.", picks)


def move(key: str, rule: OwnMove) -> Move:
    """The same record as one of the game's own."""
    when = rule["when"].strip().rstrip(".")
    when = when[5:] if when.lower().startswith("when ") else when or "the MC says so"
    outcomes = (
        _outcome(rule["strong"], rule["strong_picks"]),
        _outcome(rule["weak"], rule["weak_picks"]),
        _outcome(rule["miss"], rule["miss_picks"]),
    )
    return Move(key, rule["name"] + words.OURS, when, rule["adds"], outcomes)


def complication(key: str, rule: OwnComplication) -> Complication:
    """The same record as one of the game's own. Its text ends with what it does."""
    track = None if rule["track"] == "none" else rule["track"]
    amount, shared, ship = (
        rule["amount"] * bool(track),
        rule["shared"] and bool(track),
        rule["ship"],
    )
    marks = (
        f"Share out {amount} {track}, at least {OWN_SHARE} to yourself"
        if shared
        else f"Take {amount} {track}"
    )
    told = [
        rule["text"].strip(),
        marks * bool(track),
        f"Lose {rule['credit']:,} credit" * bool(rule["credit"]),
    ]
    told.append(f"The ship is {ship}" * (ship != "none"))
    text = words.sentences([rule["name"] + words.OURS + ":"] + [part for part in told if part])
    literal = text.replace("{", "{{").replace("}", "}}")
    return Complication(key, rule["name"] + words.OURS, literal, track, amount, shared,
        ship == "damaged", ship == "wrecked", rule["credit"])  # fmt: skip


def described(rule: HouseRule) -> list[str]:
    """What it says, in lines that follow its name."""
    if rule["kind"] == "answer" or rule["kind"] == "rule":
        return [rule["text"]] * bool(rule["text"])
    if rule["kind"] == "modifier":
        return [f"{words.signed(rule['amount'])} to {rule['to'] or 'any roll'}, if tapped."]
    if rule["kind"] == "call":
        return [parsing.listed(CALL.parse(rule["poles"]), "and") + "."]
    if rule["kind"] == "complication":
        made = complication("", rule)
        return [made.text[len(made.title) + 2 :]]
    own = move("", rule)
    outcomes = [f"{BAND_TITLES[band]}: {own.outcomes[band].text}" for band in BANDS]
    return [f"When {own.when}, roll and add {own.adds()}."] + outcomes


def in_a_line(rule: HouseRule) -> str:
    return " ".join([f"{KINDS[rule['kind']].title}: {rule['name']}."] + described(rule))
