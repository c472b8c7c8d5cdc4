"""The Fight screen's dice pad, which shows the two fighters who are rolling above its keys."""

from jteam import words
from jteam.book import answers, dice_pad
from jteam.book.html import NOTHING, Content, Html, html
from jteam.dice import Roll
from jteam.janus import checks
from jteam.janus.controls.extra_die_keypad import BoxcarsPad
from jteam.play import condition, display_names, rounds
from jteam.play.facts import Played
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.janus.next_roll_in_fight import NextRoll, PairingChoice, RollingFighter
from jteam.screens.janus.opponents_dice import OpponentsDice
from jteam.screens.janus.roll_total_field import TypedTotal
from jteam.screens.widget_base_classes import InCampaign, PlayWidget
from jteam.working import Working


def _total_field(dice_field: str) -> str:
    """Return the name of the field for a total that is typed in place of a fighter's dice."""
    # With this prefix, `Widget.forget(dice_field)` clears the total along with the dice.
    return dice_field + ".total"


def _roll_buttons(route: str) -> Html:
    return html(
        '<button type="button" class="btn primary" data-do="{0}roll" data-prefer="screen">'
        "Roll the round</button>"
        '<button type="button" class="btn" data-do="{0}use_real_dice" data-prefer="real">'
        "Real dice</button>",
        route,
    )


class RoundPad(InCampaign, BoxcarsPad):
    """The dice buttons on the Fight screen.

    The number buttons enter real dice for the two fighters who roll next. If the site is set to
    roll for opponents, only the player's dice are asked for. The Roll button finishes the round
    with on-screen dice.
    """

    context: PlayContext

    def __init__(self, owner: PlayWidget, choice: PairingChoice) -> None:
        if not choice.key:
            raise ValueError("Nobody is paired: there is nothing to roll.")
        self._choice = choice
        self._roll = NextRoll(owner.campaign, choice.key)
        self._rollers = self._roll.rollers
        asked = list(self._rollers)
        purpose = f"{self._roll.title} {self._roll.previous_title}"
        if OpponentsDice(owner).are_rolled_by_site():
            asked = [roller for roller in asked if roller.is_player] or asked
            purpose += " players only"
        sides = [(roller.field, roller.name) for roller in asked]
        super().__init__(owner, sides, lambda _: self._make_next_roll())
        self.double_tap_rolls_twice = False
        self.keep_for(purpose, *sorted([roller.field for roller in self._rollers]))
        self._asked = self._next_to_enter()
        self.keep_for(f"{purpose} {self._asked.key}", "total")

    # Components

    def opponents_dice(self) -> OpponentsDice:
        return OpponentsDice(self)

    def typed_total(self) -> TypedTotal:
        return TypedTotal(self, self._asked, self._use_total)

    # Whose dice are wanted

    def waiting(self) -> list[tuple[str, str, Roll | None]]:
        return [side for side in super().waiting() if _total_field(side[0]) not in self.state]

    def _next_to_enter(self) -> RollingFighter:
        """Return the fighter whose dice or total come next."""
        waiting = self.waiting()
        first, second = self._rollers
        return second if waiting and waiting[0][0] == second.field else first

    def whose_turn(self) -> str:
        return self._asked.name + "’s"

    def prompt(self) -> str:
        typed_total = self.typed_total()
        return typed_total.prompt() if typed_total.is_wanted() else super().prompt()

    # Rolling

    def _take_dice(self, roller: RollingFighter) -> "Roll | Working":
        """Return the dice or typed total entered for a fighter, and clear them from the dice pad.

        Any dice that have not been entered are rolled by the site.
        """
        total = self.state.get(_total_field(roller.field))
        entered = self.required(roller.field, self.dice_kind)
        self.forget(roller.field)
        if total:
            return rounds.given_total(int(total))
        if entered and not self.is_unfinished(entered):
            return entered
        self.context.reply["rolled"] = True
        return self.with_extra_dice(entered) if entered else checks.roll(self.context.die)

    def _use_total(self, total: int) -> None:
        roller = self._asked
        self.state[_total_field(roller.field)] = str(total)
        self.dice_changed(f"{roller.name}: a total of {words.number(total)}")

    def dice_changed(self, undo_label: str = "") -> None:
        """Resolve the roll if both fighters have dice or a typed total, or else ask for more."""
        if self.waiting():
            self._asked = self._next_to_enter()
            super().dice_changed(undo_label)
        else:
            self._make_next_roll()

    def _make_next_roll(self) -> None:
        key = self._choice.key
        first, second = [self._take_dice(roller) for roller in self._rollers]
        self._after_rolling(self.do(rounds.exchange, first, second, self.context.when, key))
        self.state["last_pairing"] = key
        if not rounds.next_pairing(self.campaign):
            # The pad is about to disappear, so scroll to the last blow in the list instead.
            self.reveal(key)
            self.context.reply["roll_ended"] = True

    def do_roll(self) -> None:
        """Finish this round of the fight, rolling any dice that have not been entered by hand."""
        context = self.context
        thrown = [self._take_dice(roller) for roller in self._rollers]
        self._after_rolling(
            self.do(rounds.roll, context.die, thrown, context.when, self._choice.key)
        )
        self.forget("last_pairing")

    def do_use_real_dice(self) -> None:
        """Have a screen reader say whose dice to enter, after a tap on "Real dice".

        The page's JavaScript makes the switch from on-screen dice to real dice.
        """
        self.context.say(f"{self._roll.title}. {self.prompt()}")

    def do_clear(self) -> None:
        fields_before = len(self.state)
        self.empty()
        if len(self.state) < fields_before:
            self.dice_changed("Clear the dice")

    def _after_rolling(self, played: Played) -> None:
        """Announce the result, and close any single fighter's panel so that the rolls show.

        The panel for two fighters who are paired against each other stays open.
        """
        self.context.say(played.spoken())
        if self.state.get("open") not in self.campaign["pairings"]:
            self.forget("open")

    # Views

    def _last_blow(self) -> Html:
        """Draw the last roll entered on the pad, with its dice and any wounds that it caused."""
        pairing = self.campaign["pairings"].get(self.state.get("last_pairing", ""))
        if not (pairing and pairing["latest"]):
            return NOTHING
        report = pairing["latest"][-1]
        is_hit = report["results"].get("boxes", "0") != "0"
        phrases = [report["title"]] + (report["lines"][:1] if is_hit else [])
        for key in (pairing["a"], pairing["b"]):
            if condition.has_given_up(self.campaign, key):
                phrases.append(f"{display_names.janus(self.campaign)[key]} gives up")
        faces = [answers.written_faces(dice) for dice in report["dice"]]
        markup = '<p class="last-blow {}">{}<span>{}</span></p>'
        return html(markup, "hit" if is_hit else "", faces, words.sentences(phrases))

    def _entered(self, roller: RollingFighter) -> Html:
        total = self.state.get(_total_field(roller.field))
        if total:
            return html('<span class="dice">={}</span>', words.number(int(total)))
        entered = self.if_valid(roller.field, self.dice_kind)
        return answers.written_faces(str(entered)) if entered else NOTHING

    def _fighters(self) -> Html:
        cards = [
            roller.card(self._entered(roller), roller is self._asked) for roller in self._rollers
        ]
        return html('<div class="rollers">{}{}</div>', cards, self._choice.view())

    def pad(self, roll_label: str, real: bool, keys: Content, prompt_style: str = "") -> Html:
        """Draw the "Roll the round" button, and a keypad made of `keys` for entering real dice.

        `roll_label` and `real` are ignored, and are here only to match the base class.
        """
        typed_total = self.typed_total()
        prompt = self.prompt()
        markup = '<div class="asking-for"><p class="next">{}</p>'
        markup += '<p class="prompt {}" aria-hidden="true">{}</p>{}</div>'
        asking = html(markup, self._roll.title, prompt_style, prompt, typed_total.switch_button())
        ways = [self.opponents_dice().view(), _roll_buttons(self.route)]
        if typed_total.is_wanted():
            entry = typed_total.view()
        else:
            # The stylesheet hides the keypad if the reader prefers on-screen dice.
            entry = dice_pad.keypad(self.route, prompt, keys)
        above_keys = []
        if self.context.event.get("real_dice"):  # Otherwise these would be drawn only to be hidden.
            above_keys = [self._last_blow(), self._fighters()]
        markup = '<div class="dice-pad round-pad">{}{}<div class="roll-row">{}</div>{}</div>'
        return html(markup, above_keys, asking, ways, entry)
