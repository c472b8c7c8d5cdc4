"""The questions about a move that can be typed into search, such as "roll docking +2".

`jteam.book.question_patterns` explains the notation of the search phrases.
"""

from jteam import line_tokenizer, words
from jteam.book.question_patterns import ExampleSheet, Phrases, Question, as_plain_text
from jteam.caching import cached
from jteam.rulings import DEFAULTS, SWITCHES, Rulings
from jteam.spacecrew.moves import CREW_SIZE, MOVES, NAMES, NO_STAT, STRONG, WEAK, Move, crew_size
from jteam.spacecrew.suffering import THRESHOLDS
from jteam.typing_compat import Mapping

_OTHER_NAMES = {
    "risky": "risk|risky|risked, act under pressure|fire",
    "job": "job|heist|mission|gig|contract",
    "docking": "dock|docking|docked|land|landing|landed",
    "dying": "dying|death, chance to|i die",
    "stress": "stress|stressed",
}
"""What each move is called, where that is more than its title."""

_TOPICS = {
    "risky": "complication|worst|action",
    "job": "lead|leader|led|head|run|pull|off|crew|member|paid|consequence|captain",
    "docking": "issue|ship|wreck|wrecked|crash|crashed|pilot|safely|damaged|complication|station",
    "dying": "die|save|survive|survived|survival|live|alive|dead|stay|or",
    "stress": "cope|complication",
    "jaded": "lose|moral|compass",
}

_SUGGESTIONS = {"docking": ("roll docking +2", ""), "job": ("", "I rolled an 8 on a job")}
"""For the empty search box: a question about a move's odds, and one about a roll."""

_BANDS = (
    f"{STRONG}|{WEAK} plus, {STRONG}|{WEAK} or more|better|higher, {WEAK}-{STRONG - 1},"
    f" {WEAK} to {STRONG - 1}, {WEAK - 1} minus, {WEAK - 1} or less|lower|under"
)
_ANY_ROLL = "move|check|test|modifier|bonus|stat|dice|outcome|succeed|fail|hit|miss|missed|mc"
_ODDS = "chance|often|strong|weak|full|partial|mixed|clean|need, " + _BANDS
_SIGNS_OF_A_ROLL = "roll|rolled|move|check|test|chance|modifier|dice|total|on|got|stressed"
_UNMODIFIED = "no|without modifier|bonus, unmodified|flat|straight"
_OTHERS = "other|crew|crewmate|crewmember|member|people|person|helper|friend|mate|guy|follower"
_LARGEST_CREW_NAMED = 9


def _modifier(move: Move, stat: str) -> Phrases:
    """Return the search phrases that give a move's modifier, such as "+2", "cool 2" or "at 2".

    Suffering moves do not accept "at 2" or "with 2". Someone who types "stressed at 2" probably
    means their stress, not a modifier.
    """
    if stat == CREW_SIZE:
        return _crew_size()
    named = "modifier|bonus|stat" if stat == NO_STAT else "modifier|bonus|stat|" + stat.lower()
    phrases = f"+#, {named} #|+#, #|+# {named}, #|+# in {named}"
    if not move.track:
        phrases += ", at|with 1..3"
    return {"#": phrases, "0": f"{_UNMODIFIED}, no {named}"}


def _crew_size() -> Phrases:
    phrases = f"+#, crew|team|size|modifier #|+#, crew size #|+#, # crew size, #|+# {_OTHERS}"
    found = {"#": phrases + ", lead|leading|with #, # man"}
    for aboard in range(2, _LARGEST_CREW_NAMED + 1):
        everyone = f"{aboard} of_us, {aboard} including|counting me|myself|leader"
        everyone += f", {aboard} {_OTHERS} including|counting me|myself|leader"
        found[str(crew_size(aboard))] = everyone
    return found | {"0": f"alone|solo, by myself, on my own, no {_OTHERS}, {_UNMODIFIED}"}


def _rolled(move: Move) -> Phrases:
    """Return the search phrases that give a move's dice, such as "rolled 8" or "got 6".

    Suffering moves do not accept "got 6". Someone who types "got 6 stress" probably means points
    gained, not a roll.
    """
    total = "rolled|threw|natural|nat|dice|showing #, roll|got a|an|of|was #, roll 6..12, # on"
    total += ", came up #" if move.track else ", came up #, got|roll #, 6..12"
    return {
        "#": total,
        "#,#": "rolled|got|threw|roll|dice|up 1..6 and 1..6, rolled|dice 1..6 1..6",
        "1,1": "snake eye, double 1|ones",
        "6,6": "boxcar, double 6|sixes",
    }


def _name_of(move: Move, title: str) -> str:
    """Return the search phrases that refer to a move, such as "job|heist|mission".

    A move that is not in `_OTHER_NAMES` is known by its whole title, or by the title's longest
    word.
    """
    if move.name in _OTHER_NAMES:
        return _OTHER_NAMES[move.name]
    plain = title.replace("'", "").replace("’", "")
    parts = [token.text for token in line_tokenizer.split(plain) if token.kind != "mark"] or [
        "move"
    ]
    return " ".join(parts) + ", " + max([(len(part), part) for part in parts])[1]


def _example_sheet(move: Move, scores: Mapping[str, int]) -> ExampleSheet:
    def values(sheet: str, texts: Mapping[str, str], rulings: Rulings) -> dict[str, str]:
        return {"modifier": str(scores.get(move.adds(rulings), 0))}

    return values


@cached
def _sample_crew(move: Move) -> dict[str, ExampleSheet]:
    from jteam.spacecrew import ready_made_crew  # Only a search needs these.

    return {name: _example_sheet(move, scores) for name, _, scores in ready_made_crew.PEOPLE}


def _questions_for_settings(move: Move, switches: dict[str, str]) -> list[Question]:
    """Return the questions that search can answer about a move: its odds, and its outcome.

    The questions assume the rule settings in `switches`, such as {"docking_stat": "cool"}.
    """
    stat = move.adds(Rulings(**switches))
    title = move.title.replace(words.HOUSE_RULE_MARK, "")
    asked_by = _name_of(move, title)
    also = ", ".join([_ANY_ROLL, _TOPICS.get(move.name, ""), stat.lower(), "2 d 6"])
    is_the_games = move.name in MOVES
    if is_the_games and stat != CREW_SIZE:
        asked_by += ", " + stat.lower()
    required = [asked_by]
    if move.track == move.name:
        # The move shares its name with a track, and "+1 stress" is only a point on that track.
        required.append(f"{_SIGNS_OF_A_ROLL}|{stat.lower()}, {move.track} +#|with|at|out")
    if move.track:
        threshold = THRESHOLDS[move.track]
        also += f", {threshold} {move.track}, {move.track} {threshold}, suffering|reached"

    shown = "[{who.member}: ]" + as_plain_text(move.title)
    fields: dict[str, Phrases] = {"modifier": _modifier(move, stat), "house": "@modifier"}
    fields["who.member"] = "@person"

    def question(restated: str, asked: Mapping[str, Phrases], needs: str, more: str) -> Question:
        return Question(
            shown + restated,
            asked,
            needs=needs,
            asked_by=required,
            also=f"{also}, {more}",
            lists=["house"],
            switches=switches,
            people=None if stat == CREW_SIZE else lambda: _sample_crew(move),
        )

    odds = question(f", with {stat} {{modifier}}", fields, "modifier|who.member", _ODDS)
    rolled = f", with {{dice}} on the dice[ and {stat} {{modifier}}]"
    outcome = question(rolled, fields | {"dice": _rolled(move)}, "dice", "rolled")
    total = question(", with a total of {dice}", {"dice": "total 2..12, 2..12 total"}, "", "rolled")
    if all(DEFAULTS[switch] == setting for switch, setting in switches.items()):
        odds.examples = [f"{title.lower()} +2"]
        outcome.examples = [f"{title.lower()}: I rolled an 8"]
        odds.suggestion, outcome.suggestion = _SUGGESTIONS.get(move.name, ("", ""))
    return [odds, outcome, total]


_ANY_MOVE = Question(
    "Any move at {modifier}",
    {"modifier": {"#": "+#, modifier|bonus|stat #|+#", "0": _UNMODIFIED}},
    asked_by="chance|move, " + _BANDS,
    also=f"{_ANY_ROLL}, {_ODDS}",
    examples=["odds of a 7-9 at +1"],
    needs_its_game=True,
)


def questions_about(move: Move) -> list[Question]:
    """Return the questions that search can answer about a move: its odds, and a roll's outcome."""
    settings = [{switch: to} for switch in move.switches for to in SWITCHES[switch]] or [{}]
    questions = [each for switches in settings for each in _questions_for_settings(move, switches)]
    # Every move has the same odds, so the first one answers for a move that is not named.
    return questions + [_ANY_MOVE] if move.name == NAMES[0] else questions
