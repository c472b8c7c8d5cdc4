"""Each kind of house rule: its form, and what it says in words."""

from jteam import parsing, words
from jteam.fields import Choice
from jteam.janus.fields import CALL
from jteam.janus.stats import PAIRS
from jteam.play.house_records import HOUSE_RULE, HouseRule, OwnComplication, OwnMove
from jteam.spacecrew.complications import OWN_SHARE, Complication
from jteam.spacecrew.moves import BAND_TITLES, BANDS, Move, Outcome

BY_PAIR = {
    f"pair{place}": Choice(" or ".join(pair), [(pole, pole) for pole in pair] + [("", "Neither")])
    for place, pair in enumerate(PAIRS)
}


def by_pair(call: str) -> dict[str, str]:
    """The pole that a call has from each pair, or ""."""
    poles = call.split(", ")
    return {name: "".join([p for p in pair.values if p in poles]) for name, pair in BY_PAIR.items()}


class Kind:
    """A kind of house rule: its `title`, `game` ("" for both), and its form's fields in `order`."""

    def __init__(self, kind: str, title: str, game: str, order: list[str]) -> None:
        self.title, self.game, self.order = title, game, order
        record = HOUSE_RULE.records[kind]
        self.fields = {name: record.field_kind(name) for name in order}
        self.first = record.defaults()


_OUTCOMES = ["strong", "strong_picks", "weak", "weak_picks", "miss", "miss_picks"]
_EFFECTS = ["track", "amount", "shared", "credit", "ship"]
KINDS = {
    "answer": Kind("answer", "Our table says", "", ["name", "about", "text"]),
    "rule": Kind("rule", "House rule", "", ["name", "page", "text"]),
    "modifier": Kind("modifier", "House modifier", "", ["name", "amount", "to"]),
    "call": Kind("call", "House call", "janus", ["name", "poles"]),
    "move": Kind("move", "House move", "spacecrew", ["name", "when", "adds"] + _OUTCOMES),
    "complication": Kind(
        "complication", "House complication", "spacecrew", ["name", "text"] + _EFFECTS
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
    return Move(key, rule["name"] + words.HOUSE_RULE_MARK, when, rule["adds"], outcomes)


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
    text = words.sentences(
        [rule["name"] + words.HOUSE_RULE_MARK + ":"] + [part for part in told if part]
    )
    literal = text.replace("{", "{{").replace("}", "}}")
    return Complication(key, rule["name"] + words.HOUSE_RULE_MARK, literal, track, amount, shared,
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
