"""The form for a call, which is the referee's request for a roll.

A call names the poles (the stats to roll on), the difficulty, a skill and any modifiers.
"""

from jteam import fields, limits, words
from jteam.book.widget import refusal
from jteam.caching import cached
from jteam.fields import Choice, Text
from jteam.janus.controls.pole_buttons import (
    MANY,
    USUAL_POLES,
    house_calls,
)
from jteam.janus.input_fields import CALL, DIFFICULTY
from jteam.janus.stats import OPPOSITE
from jteam.play import checks, condition, contests, display_names
from jteam.play.data_types_for_both_games import ID
from jteam.play.janus_input_fields import SITUATION, SKILL
from jteam.screens.janus import recent_roll_requests
from jteam.screens.janus.quick_roll_buttons import USUAL_CALLS
from jteam.screens.janus.roll_request_wording import describe_roll
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

HEAD_TO_HEAD = "versus"
"""The value of the `difficulty` field when the roll is against a rival."""

_AGAINST = Choice("Against", list(DIFFICULTY.options) + [(HEAD_TO_HEAD, "Head to head")], "medium")
_SKILL = Text("Skill", SKILL.longest)
_RIVAL_MODIFIER = fields.modifier("Opponent’s modifier")
_RIVAL_CALL = Text("Opponent’s call", limits.TYPED)
_RIVAL_FIELDS = ("rival", "theirs", "their_call")
_MODIFIER_FIELDS = ("situation", "named")
_SKILL_AND_MODIFIER_FIELDS = ("skill",) + _MODIFIER_FIELDS


@cached
def _ids_in(text: str) -> list[str]:
    return text.split()


class RollRequestForm(PlayComponent):
    """The form in which the referee sets up a roll for characters to make (a "call").

    The form stays filled in after a roll, so that other characters can make the same roll.
    The form offers the skills of the characters in `character_ids`.
    """

    # Besides its fields, the form keeps these keys in the screen's state:
    # - `named`: the house-rule modifiers that are selected.
    # - `rolled`: the ids of the characters who have made this roll.
    # - `spent`: the fields that still hold the last roll's values, separated by spaces.
    # - `one_tap`: a character's id, if the call was started by a tap on that character's sheet.
    fields = {
        "call": CALL,
        "difficulty": _AGAINST,
        "skill": _SKILL,
        "situation": SITUATION,
        "rival": ID,
        "theirs": _RIVAL_MODIFIER,
        "their_call": _RIVAL_CALL,
        "many": MANY,
    }

    def __init__(self, owner: PlayWidget, character_ids: list[str], offers_rivals: bool) -> None:
        super().__init__(owner, "call_form")
        self.character_ids = character_ids
        self._offers_rivals = offers_rivals
        self.poles = self.if_valid("call", CALL) or ()

    def modifier_picker(self) -> ModifierPicker:
        return ModifierPicker(self, "janus", lambda kind: kind not in ("attack", "defence"))

    # Reading the form

    def call(self) -> checks.Call:
        """Return the roll that the form asks for.

        Raise a `ValueError` if no pole (stat) is chosen.
        """
        if not self.poles:
            raise ValueError("First tap the poles that the SG calls for.")
        return self.call_on(self.poles)

    def call_on(self, poles: str | tuple[str, ...]) -> checks.Call:
        """Return the roll that the form asks for, using `poles` in place of the form's poles."""
        return checks.Call(
            poles,
            difficulty=DIFFICULTY.blank if self.rival() else self.text("difficulty"),
            skill=self.text("skill"),
            situation=self.required("situation", SITUATION),
            named=self.modifier_picker().chosen(),
        )

    def difficulty_label(self) -> str:
        """Return the label of the chosen difficulty, such as "Medium" or "Head to head"."""
        return _AGAINST.title(self.required("difficulty", _AGAINST))

    def rival(self) -> contests.Rival | None:
        """Return the opponent in a head-to-head roll, or None for a roll against a difficulty."""
        if self.text("difficulty") != HEAD_TO_HEAD:
            return None
        if self.text("rival") not in dict(self.rival_options()):
            return contests.Rival(modifier=self.required("theirs", _RIVAL_MODIFIER))
        poles = self.text("their_call")
        is_offered = poles in dict(self.rival_call_options())
        return contests.Rival(self.text("rival"), poles if is_offered else "")

    def rival_options(self) -> list[tuple[str, str]]:
        """Return the id and name of each character who could be the opponent in a roll."""
        if not self._offers_rivals:
            return []
        everyone = display_names.of_party(self.campaign)
        return [
            (key, name) for key, name in everyone if not condition.out_of_action(self.campaign, key)
        ]

    def rival_call_options(self) -> list[tuple[str, str]]:
        """Return (value, label) for each set of stats that the opponent could roll on."""
        house = {poles: name + words.HOUSE_RULE_MARK for name, poles in house_calls(self)}
        usual = [(call, call) for call in USUAL_CALLS if call not in house]
        return [("", "The same")] + sorted(house.items()) + usual

    def can_be_rolled(self) -> bool:
        """Whether the form has at least one pole, and no invalid number."""
        return bool(self.poles) and self.has_valid_numbers()

    def has_valid_numbers(self) -> bool:
        """Whether the bonus or penalty, and any opponent's modifier, can be read as numbers."""
        return not refusal(self.rival) and self.if_valid("situation", SITUATION) is not None

    def has_rolled(self, key: str) -> bool:
        """Whether this character has already made the roll that is set up in the form."""
        return key in _ids_in(self.state.get("rolled", ""))

    def is_waiting(self) -> bool:
        """Whether the form has stats chosen for a roll that nobody has made yet."""
        return bool(self.poles) and "call" not in self.spent_fields()

    def spent_fields(self) -> list[str]:
        """Return the fields that still hold the last roll's values, which a new call clears."""
        return self.state.get("spent", "").split()

    # Changing the call

    def _set_poles(self, poles: str) -> None:
        """Choose the stats for a new roll, from text such as "Physical, In Close".

        This clears any dice that were entered, and the list of characters who have already rolled.
        """
        self.forget("spent", "rolled", "pad", "hand", "one_tap")
        self.state["call"] = poles
        self.poles = CALL.parse(poles) if poles else ()

    def begin(self, poles: str) -> None:
        """Start setting up a new roll on the stats in `poles`, such as "Physical, In Close".

        A skill or modifier left over from the last roll is cleared, unless the reader has edited
        that field since. The difficulty or opponent is kept.
        """
        self.forget(*self.spent_fields())
        self._set_poles(poles)

    def begin_from_sheet(self, key: str, poles: str) -> None:
        """Set up the roll that was tapped on the sheet of the character `key`.

        `poles` names the stats, such as "Physical, In Close". The form keeps its skill and
        modifiers.
        """
        self._set_poles(poles)
        self.state["one_tap"] = key

    def clear(self) -> None:
        """Clear the chosen stats, skill and modifiers, but keep the difficulty or opponent."""
        self.forget(*_SKILL_AND_MODIFIER_FIELDS)
        self._set_poles("")

    def note_roll(self, *keys: str) -> None:
        """Record that the characters with these ids have made the roll that is in the form.

        The roll is also added to the recent rolls, so that the referee can repeat it.
        """
        recent_roll_requests.add(self.state, self._filled_fields())
        rolled = set(self.state.get("rolled", "").split()) | set(keys)
        self.state["rolled"] = " ".join(sorted(rolled))
        self.state["spent"] = " ".join(("call",) + _SKILL_AND_MODIFIER_FIELDS)
        tapped_sheet = self.state.pop("one_tap", "")
        # Modifiers normally stay for the next character. But if one character rolled alone, from
        # their own sheet, the modifiers were for that roll only.
        if keys == (tapped_sheet,):
            self.forget(*_MODIFIER_FIELDS)
        self.forget("pad", "hand")

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        self.state["spent"] = " ".join([spent for spent in self.spent_fields() if spent != field])
        self._announce()

    def do_tap(self, pole: str) -> None:
        """Select or deselect a pole, such as Ranged, for the next roll."""
        is_full = len(self.poles) >= USUAL_POLES and self.text("many") == "no"
        # The first tap after a roll starts a new selection. So does a tap on a third pole, unless
        # "Three or four poles" is ticked.
        if "call" in self.spent_fields() or (is_full and pole not in self.poles):
            poles = [pole]
        else:
            poles = [other for other in self.poles if other not in (pole, OPPOSITE[pole])]
            if pole not in self.poles:
                poles.append(pole)
        self.begin(", ".join(poles))
        self._announce()

    def do_use_named_call(self, poles: str) -> None:
        """Choose the stats for the next roll, after a tap on a named combination of stats.

        House rules define the names. `poles` is the stats as text, such as "Physical, In Close".
        """
        self.begin(CALL.tidy(poles))
        self._announce()

    def _announce(self) -> None:
        """Have a screen reader describe the roll that is now set up in the form."""
        poles = CALL.show(self.poles) or "none"
        self.context.say(words.sentences([f"Call: {poles}"] + describe_roll(self, self.poles)))

    # Recent calls

    def _filled_fields(self) -> recent_roll_requests.CallFields:
        """Return the text of each filled-in field, by name, so that the roll can be repeated."""
        call = self.call()
        rival = self.rival()
        # Values are written in a standard way, so that a repeat of the same roll is recognised.
        texts = {
            "call": CALL.show(call.poles),
            "difficulty": self.text("difficulty"),
            "skill": self.text("skill"),
            "situation": SITUATION.show(call.situation) if call.situation else "",
            "named": " ".join(sorted(self.state.get("named", "").split())),
        }
        if rival and rival.key:
            texts["rival"] = rival.key
            texts["their_call"] = CALL.show(rival.poles)
        elif rival:
            texts["theirs"] = _RIVAL_MODIFIER.show(rival.modifier)
        return {field: text for field, text in texts.items() if text}

    def recent_forms(self) -> "list[RollRequestForm]":
        """Return a filled-in `RollRequestForm` for each roll that the referee recently asked for.

        A roll against a character who can no longer act is left out.
        """
        forms = []
        for texts in recent_roll_requests.listed(self.state):
            if "rival" not in texts or texts["rival"] in dict(self.rival_options()):
                owner = PlayWidget(self.name, dict(texts), self.context)
                forms.append(RollRequestForm(owner, self.character_ids, self._offers_rivals))
        return forms

    def do_again(self, index: str) -> None:
        """Refill the form with a roll that the referee recently asked for. 0 is the newest."""
        recent = self.recent_forms()
        if int(index) >= len(recent):
            raise ValueError("That call can no longer be made. Tap the poles for a new one.")
        past = recent[int(index)]
        self.forget(*_SKILL_AND_MODIFIER_FIELDS + _RIVAL_FIELDS)
        self.state.update(past.state)
        self._set_poles(CALL.show(past.poles))
        self._announce()
