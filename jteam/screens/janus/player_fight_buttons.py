"""The Attack, Defend and Initiative buttons on a player's own page.

Each button rolls a total, which the player sends to the referee by chat.
"""

from jteam import words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.dice import Roll
from jteam.janus.controls.extra_die_keypad import BoxcarsPad
from jteam.janus.controls.pole_buttons import USUAL_POLES, Poles
from jteam.janus.input_fields import CALL
from jteam.play import condition, fight, house_rule_lookup
from jteam.play.data_types_for_both_games import ID, Role
from jteam.play.janus_input_fields import SITUATION
from jteam.play.remote_player import fight_rolls
from jteam.screens import past_rolls_html
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.layout import panel, table_aid
from jteam.screens.modifier_picker import ModifierPicker, modifier_chips
from jteam.screens.record_editor import RecordEditor
from jteam.screens.skill_select import skill_select
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_BUTTONS = (("attack", "Attack"), ("defence", "Defend"), ("initiative", "Initiative"))
_ADVICE = "Send the total to the SG. Mark any wounds that you take before your next roll."
_RESULT = "fight_roll"


class OwnFightRolls(PlayComponent):
    """The Attack, Defend and Initiative buttons for a player who is playing remotely.

    Only the referee's device holds the fight. So each button just rolls a total, which the player
    sends to the referee.

    `key` is the id of the player's character. `form` supplies the skill and modifier to add.
    """

    def __init__(self, owner: PlayWidget, key: str, form: RollRequestForm) -> None:
        super().__init__(owner, "fight_rolls")
        self._key = key
        self._form = form

    # Components

    def modifier_picker(self) -> ModifierPicker:
        return ModifierPicker(self, "janus")

    def usual(self, role: Role) -> RecordEditor:
        """Return the editor for the stats and skill that the character usually fights with.

        `role` says whether it edits those for "attack" or for "defence".
        """
        editor = RecordEditor(self, "usual:" + role, f"usual/{self._key}/{role}", self._key)
        stance = fight_rolls.fighter(self.campaign, self._key)[role]
        editor.bind("call", CALL, stance["call"], fight_rolls.set_call, role)
        editor.bind("skill", ID, stance["skill"], fight_rolls.set_skill, role)
        return editor

    def poles(self, role: Role) -> Poles:
        return Poles(
            self, "poles:" + role, self.usual(role), "call", keep_one=True, most=USUAL_POLES
        )

    def dice(self) -> BoxcarsPad:
        kind = self.state.get("pad", "")
        if kind not in fight_rolls.KINDS:
            raise ValueError("First tap Attack, Defend or Initiative.")
        return BoxcarsPad(self, [("hand." + kind, "")], self._make_roll, purpose=kind)

    # Rolling

    def _extras(self) -> fight_rolls.Extras:
        situation = self._form.required("situation", SITUATION)
        named = self.modifier_picker().chosen()
        return fight_rolls.Extras(self._form.text("skill"), situation, named)

    def do_roll(self, kind: str) -> None:
        """Roll on the screen, or open the dice pad if this player uses real dice."""
        self.forget("hand")
        self.state["pad"] = kind
        if self.context.event.get("real_dice"):
            self.context.say(self.dice().prompt())
        else:
            self.dice().do_roll()

    def _make_roll(self, rolls: list[Roll]) -> None:
        kind = self.state["pad"]
        fact = self.do(fight_rolls.make, self._key, kind, rolls[0], self._extras()).facts[0]
        result = {
            "kind": kind,
            "dice": str(rolls[0]),
            "total": fact.results["total"],
            "title": fact.title,
            "working": ". ".join(fact.written(parts=False)),
            "when": self.context.when,
        }
        self.state.update({f"{_RESULT}.{part}": text for part, text in result.items()})
        self._form.clear()
        self.context.make_undoable(fact.title)
        self.context.say(fact.title)
        self.context.reply["roll_ended"] = True
        self.reveal(_RESULT)

    def _result(self, part: str) -> str:
        return self.state.get(f"{_RESULT}.{part}", "")

    def forget_result(self) -> None:
        self.forget(_RESULT)

    def result_phrases(self) -> list[str]:
        """Return the latest fight roll's headline and arithmetic, as text to paste in a chat.

        Return [] if there is no such roll.
        """
        return [self._result("title"), self._result("working")] if self._result("title") else []

    # Views

    def _can_roll(self) -> bool:
        is_out = condition.out_of_action(self.campaign, self._key)
        return not is_out and self._form.has_valid_numbers()

    def _label(self, kind: str, title: str, extras: fight_rolls.Extras) -> str:
        modifier = fight_rolls.modifier(self.campaign, self._key, kind, extras)
        return f"{title} {words.signed(modifier.total)}"

    def pad_or_result(self) -> Html:
        """Draw the dice pad while an attack, defence or initiative roll is waiting for real dice.

        Otherwise draw the result of the latest such roll, or nothing if there is none.
        """
        kind = self.state.get("pad", "")
        if kind in fight_rolls.KINDS and self._can_roll():
            title = self._label(kind, words.capital(kind), self._extras())
            cancel = controls.button("Cancel", "fold|pad|" + kind, "quiet")
            heading = html('<div class="person"><p class="next">{}</p>{}</div>', title, cancel)
            pad = self.dice().view("Roll on screen", real=True)
            return join(heading, controls.unfolded(self, "pad", pad))
        if not self._result("title"):
            return NOTHING
        total = int(self._result("total"))
        return html(
            '<div class="person"><p id="{}"><span class="rolled">{} <b>{} {}</b> {}</span></p>{}'
            "</div>{}",
            self.element_id(_RESULT),
            answers.written_faces(self._result("dice")),
            words.capital(self._result("kind")),
            answers.result("total", total, words.number(total)),
            past_rolls_html.dated(self._result("when"), self.context.when),
            controls.button("Copy for chat", "copy"),
            controls.hint(self._result("working")),
        )

    def _house_modifier_chips(self) -> Html:
        """Draw an on/off button for each house-rule modifier to attack or defence.

        Modifiers for other rolls are offered in `RollRequestForm`, the form that sets up a roll.
        """
        every = house_rule_lookup.offered_modifiers(self.campaign, "janus")
        offered = [(key, bonus) for key, bonus in every if bonus["to"] in fight.ROLES]
        selected = self.state.get("named", "").split()
        return modifier_chips(offered, self.route + "modifier_picker/toggle", selected)

    def _calls_fold(self) -> Html:
        """Draw the "You fight with…" button, which names the stats used to attack and defend.

        It expands into controls that change those stats and the skill that goes with them.
        """
        fighter = fight_rolls.fighter(self.campaign, self._key)
        attack, defence = [fighter[role]["call"] for role in fight.ROLES]
        label = attack if attack == defence else f"{attack}; defends {defence}"
        button = controls.fold(self, "fight_calls", "You fight with " + label)
        if not self.state.get("fight_calls"):
            return button
        sheet = self.campaign["characters"][self._key]
        editors = [
            [
                self.poles(role).picker("Call for " + role),
                skill_select(self.usual(role), "skill", sheet),
            ]
            for role in fight.ROLES
        ]
        return join(button, controls.unfolded(self, "fight_calls", editors))

    def view(self) -> Html:
        if not self._can_roll():
            return NOTHING
        extras = self._extras()
        buttons = [
            controls.button(self._label(kind, title, extras), f"{self.route}roll|{kind}", "apply")
            for kind, title in _BUTTONS
        ]
        return panel(
            "In a fight",
            self._house_modifier_chips(),
            html('<div class="row compact">{}</div>', buttons),
            self._calls_fold(),
            table_aid(_ADVICE),
        )
