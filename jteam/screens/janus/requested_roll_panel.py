"""The controls with which one character makes the roll that the referee asked for."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.dice import Roll
from jteam.janus.controls.extra_die_keypad import BoxcarsPad
from jteam.janus.controls.pole_buttons import house_calls
from jteam.janus.input_fields import CALL
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import POLES
from jteam.play import checks, contests, display_names, house_rule_lookup, party
from jteam.play.janus_data_types import LastCheck
from jteam.screens import rule_links
from jteam.screens.janus.boxcars_choice import BoxcarsChoice
from jteam.screens.janus.opponents_dice import OpponentsDice
from jteam.screens.janus.quick_roll_buttons import USUAL_CALLS, usual_call_buttons
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.janus.roll_request_wording import describe_roll
from jteam.screens.layout import dice_preference
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


def discard_dice_if_pad(screen: PlayWidget, fold_name: str) -> None:
    """Discard any half-entered dice if `fold_name` is the dice pad's section.

    Call this whenever the reader opens or closes a collapsible section.
    """
    if fold_name == "pad":
        screen.forget("hand")


class CheckRoller(PlayComponent):
    """The controls that roll the dice for one character, whose id is `key`.

    `form` is where the reader chooses the stats, skill and modifiers. `clears_call=True` clears
    these choices after each roll, so pass it only if no other character shares the form.
    """

    def __init__(
        self, owner: PlayWidget, key: str, form: RollRequestForm, clears_call: bool = False
    ) -> None:
        super().__init__(owner, "roller:" + key)
        self._key = key
        self._form = form
        self._clears_call = clears_call
        self._sheet = party.sheet_of(self.campaign, key)

    def dice(self) -> BoxcarsPad:
        call = self._form.call()
        rival = self._form.rival()
        # This field of the state holds the real dice that have been entered so far.
        field = "hand." + self._key
        sides = [(field, display_names.janus(self.campaign)[self._key])]
        if rival and not self._site_rolls_for(rival):
            sides.append((field + ".rival", contests.name_of(self.campaign, rival)))
        purpose = f"{CALL.show(call.poles)} {call.skill} {rival}"
        pad = BoxcarsPad(self, sides, self._make_check, purpose=purpose)
        pad.waits_for_extra_die = bool(rival)
        return pad

    def _site_rolls_for(self, rival: contests.Rival) -> bool:
        """Whether the site rolls this opponent's dice when the players are using real dice.

        This depends on a setting. The site never rolls for an opponent who is a player's character.
        """
        is_player = rival.key and party.sheet_of(self.campaign, rival.key)["side"] == "player"
        return not is_player and OpponentsDice(self).are_rolled_by_site()

    def boxcars(self) -> BoxcarsChoice:
        stays_visible = self._clears_call or self._form.has_rolled(self._key)
        return BoxcarsChoice(self, self._key, stays_visible)

    def _make_check(self, rolls: list[Roll]) -> None:
        """Work out and log the character's roll. `rolls` has their dice, then any opponent's."""
        call = self._form.call()
        rival = self._form.rival()
        when = self.context.when
        if rival:
            theirs = rolls[1] if len(rolls) > 1 else janus.roll(self.context.die)
            played = self.do(contests.make, self._key, call, rival, rolls[0], theirs, when)
        elif rolls[0].boxcars and not rolls[0].extra:
            played = self.do(checks.make_undecided, self._key, call, when)
        else:
            played = self.do(checks.make, self._key, call, rolls[0], when)
        self.context.say(played.label)
        self.context.reply["roll_ended"] = True
        self._form.note_roll(self._key)
        if self._clears_call:
            self._form.clear()
        self.reveal(self._key + "-rolled")

    def do_roll(self) -> None:
        """Roll on the screen, or open the dice pad if this table uses real dice."""
        if self.context.event.get("real_dice"):
            # `pad` says whose keypad is open.
            self.state["pad"] = self._key
            self.context.say(self.dice().prompt())
            self.reveal("unfolded-pad")
        else:
            self.dice().do_roll()

    def do_call(self, poles: str) -> None:
        """Roll for this character on the stats in `poles`, after one tap on their sheet.

        If the group uses real dice, open the pad for entering the dice instead.
        """
        self._form.begin_from_sheet(self._key, poles)
        self.do_roll()

    def open_pad(self) -> Html:
        """Draw the keypad for entering this character's real dice, if the keypad is open."""
        if self.state.get("pad") != self._key or not self._form.can_be_rolled():
            return NOTHING
        return controls.unfolded(self, "pad", self.dice().view("Roll on screen", real=True))

    def check_working(self, check: LastCheck) -> Html:
        """Show how a rolled check was added up, with a link to its rule."""
        rule = rule_links.link(self, checks.rule_of(check["outcome"]))
        return html('<div class="person">{}{}</div>', controls.hint(check["working"]), rule)

    def modifier_working(self) -> Html:
        """Show how the character's modifier adds up, for the roll that is set up in the form."""
        working = checks.modifier(self.campaign, self._key, self._form.call())
        rulings = answers.ruling_links(self.context.root, working.rulings)
        links = controls.row(rulings, rule_links.link(self, "modifier"))
        return join(answers.working(working, "Modifier", signed=True), links)

    def _added_to_stats(self, poles: str) -> int:
        """Return a roll's modifier without its stats: just skill, gear, wounds and so on.

        `poles` names the stats being rolled, as some bonuses apply to only one stat.
        """
        working = checks.modifier(self.campaign, self._key, self._form.call_on(poles))
        # The first term is the stats. The others are simply added to it.
        return sum([term.value for term in working.terms[1:]])

    def _added_to_each_usual_call(self) -> tuple[int, ...]:
        """Return what skill, gear, wounds and the like add to each roll in `USUAL_CALLS`."""
        bonuses = house_rule_lookup.gear_in_use(self._sheet) + self._form.modifier_picker().chosen()
        # Only a bonus that is for one pole can add to some calls and not to others.
        if any(bonus["to"] in POLES for bonus in bonuses):
            return tuple(map(self._added_to_stats, USUAL_CALLS))
        return (self._added_to_stats(USUAL_CALLS[0]),) * len(USUAL_CALLS)

    def _house_call_buttons(self) -> Html:
        buttons = []
        for name, poles in house_calls(self):
            modifier = checks.modifier(self.campaign, self._key, self._form.call_on(poles)).total
            label = f"{name} {words.signed(modifier)}"
            action = f"{self.route}call|{poles}"
            buttons.append(
                controls.button(label, action, style="house-rule", spoken="(house call)")
            )
        return controls.chips(buttons) if buttons else NOTHING

    def call_buttons(self) -> Html:
        """Draw one-tap roll buttons for this character, such as one for Physical + In Close.

        The combinations of stats that the players saved as house rules come first. The common
        combinations follow.
        """
        if not self._form.has_valid_numbers():
            return NOTHING
        rival = self._form.rival()
        if rival and rival.key == self._key:
            return controls.hint("This character is the opponent, and rolls when the others do.")
        rounding = self.context.rulings[ROUNDING]
        added = self._added_to_each_usual_call()
        usual = usual_call_buttons(self.route, self._sheet["stats"], rounding, added)
        details = " · ".join(describe_roll(self._form, poles=()))
        advice = dice_preference(f"Tap one to roll it. {details}.")
        return join(advice, self._house_call_buttons(), usual)
