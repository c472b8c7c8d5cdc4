"""The six kinds of house rule, with the form fields of each and the text that describes a rule."""

from jteam import parsing, words
from jteam.fields import Choice
from jteam.janus.input_fields import CALL
from jteam.janus.stats import PAIRS
from jteam.play.house_rule_data_types import HOUSE_RULE, HouseRule, OwnComplication, OwnMove
from jteam.spacecrew.complications import OWN_SHARE, Complication
from jteam.spacecrew.moves import BAND_TITLES, BANDS, Move, Outcome

BY_PAIR = {
    f"pair{place}": Choice(" or ".join(pair), [(pole, pole) for pole in pair] + [("", "Neither")])
    for place, pair in enumerate(PAIRS)
}


def by_pair(call: str) -> dict[str, str]:
    """Convert J Team stats, such as "Physical, Ranged", to the values of a form's fields.

    The form has a field for each pair of opposite stats, such as Physical and Mental. The example
    gives {"pair0": "", "pair1": "Ranged", "pair2": "Physical", "pair3": ""}.
    """
    poles = call.split(", ")
    chosen = dict.fromkeys(BY_PAIR, "")
    for name, field in BY_PAIR.items():
        for pole in field.values:
            if pole in poles:
                chosen[name] = pole
    return chosen


class Kind:
    """One kind of house rule, such as a made-up move, and the form for editing such a rule.

    Attributes:
        game: "janus" or "spacecrew", or "" if both games have this kind of rule.
        order: The names of the form's fields, in the order shown.
        first: The values that a new rule starts with, by field name.
    """

    def __init__(self, kind: str, title: str, game: str, order: list[str]) -> None:
        self.title = title
        self.game = game
        self.order = order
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
    """Return an `Outcome` for a move that a group made up, from their `text` for it.

    `picks` is how many complications the player must choose. Unless it is 0, the text gains a
    sentence such as "Pick two complications."
    """
    phrases = [text.strip()] if text.strip() else []
    if picks:
        noun = "complication" if picks == 1 else "complications"
        phrases.append(f"Pick {words.spelt(picks)} {noun}")
    return Outcome(words.sentences(phrases) or "Nothing is written.", picks)


def move(key: str, rule: OwnMove) -> Move:
    """Convert a house-rule move to a `Move`."""
    when = rule["when"].strip().rstrip(".") or "the MC says so"
    if when.lower().startswith("when "):
        when = when[len("when ") :]
    return Move(
        name=key,
        title=rule["name"] + words.HOUSE_RULE_MARK,
        when=when,
        stat=rule["adds"],
        outcomes=(
            _outcome(rule["strong"], rule["strong_picks"]),
            _outcome(rule["weak"], rule["weak_picks"]),
            _outcome(rule["miss"], rule["miss_picks"]),
        ),
    )


def _complication_phrases(rule: OwnComplication) -> list[str]:
    """Return a house complication's text and its effects, such as ["A fire", "Take 2 stress"]."""
    phrases = [rule["text"].strip()] if rule["text"].strip() else []
    if rule["track"] != "none":
        points = f"{rule['amount']} {rule['track']}"
        if rule["shared"]:
            phrases.append(f"Share out {points}, at least {OWN_SHARE} to yourself")
        else:
            phrases.append(f"Take {points}")
    if rule["credit"]:
        phrases.append(f"Lose {rule['credit']:,} credit")
    if rule["ship"] != "none":
        phrases.append(f"The ship is {rule['ship']}")
    return phrases


def complication(key: str, rule: OwnComplication) -> Complication:
    """Convert a complication that a group made up to a `Complication`.

    Its effects are written out after the group's own description, as in "Blaze (house rule): A
    fire. Take 2 stress."
    """
    title = rule["name"] + words.HOUSE_RULE_MARK
    text = words.sentences([title + ":"] + _complication_phrases(rule))
    track = None if rule["track"] == "none" else rule["track"]
    return Complication(
        name=key,
        title=title,
        text=text.replace("{", "{{").replace("}", "}}"),  # the text is used as a format string
        track=track,
        amount=rule["amount"] if track else 0,
        shared=rule["shared"] if track else False,
        damages_ship=rule["ship"] == "damaged",
        wrecks_ship=rule["ship"] == "wrecked",
        credit=rule["credit"],
    )


def described(rule: HouseRule) -> list[str]:
    """Return the lines of text that describe a house rule, to show under its name."""
    if rule["kind"] == "answer" or rule["kind"] == "rule":
        return [rule["text"]] if rule["text"] else []
    if rule["kind"] == "modifier":
        # A house modifier counts only when a player taps its button.
        return [f"{words.signed(rule['amount'])} to {rule['to'] or 'any roll'}, if tapped."]
    if rule["kind"] == "call":
        return [parsing.listed(CALL.parse(rule["poles"]), "and") + "."]
    if rule["kind"] == "complication":
        return [words.sentences(_complication_phrases(rule))]
    house_move = move("", rule)
    outcomes = [f"{BAND_TITLES[band]}: {house_move.outcomes[band].text}" for band in BANDS]
    return [f"When {house_move.when}, roll and add {house_move.adds()}."] + outcomes


def in_a_line(rule: HouseRule) -> str:
    """Return a house rule's kind, name and text on one line: "House rule: Luck. Reroll once"."""
    return " ".join([f"{KINDS[rule['kind']].title}: {rule['name']}."] + described(rule))
