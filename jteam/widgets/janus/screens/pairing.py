"""Two fighters' card on the fight screen: their odds, their dice, and what just happened."""

from jteam import janus, words
from jteam.dice import Roll
from jteam.janus.checks import SIDES, Side
from jteam.memo import remembered
from jteam.play import blows, condition, fight, names
from jteam.play.records import HOLDER, found
from jteam.widgets import answers, controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.janus.duel import odds_bar
from jteam.widgets.screens.editor import Editor
from jteam.widgets.widget import Component, Widget


def _rolls_at(fighter: janus.Fighter) -> tuple[int, int]:
    penalty = janus.wounds.penalty(fighter.boxes)
    return fighter.attack + penalty, fighter.defence + penalty


@remembered
def _duel_odds(
    a: tuple[int, int, int], b: tuple[int, int, int], holder: Side | None, opening: int | None
) -> janus.Duel:
    """Remembered by position, as a large fight has more kinds of duel than the solver keeps."""
    return janus.fight_odds(janus.Fight(janus.Fighter(*a), janus.Fighter(*b), holder, opening))


class PairingCard(Component):
    def __init__(self, owner: Widget, key: str) -> None:
        super().__init__(owner, "pairing:" + key)
        campaign, called = self.campaign, names.janus(self.campaign)
        self._key, self._pairing = key, found(campaign["pairings"], key)
        self._now = blows.present(campaign, key)
        self._names = {side: called[self._pairing[side]] for side in SIDES}

    def dice(self) -> DicePad:
        now, latest = self._now, [report["title"] for report in self._pairing["latest"][-1:]]
        sides = [(f"dice.{self._key}.{s}", self._names[s]) for s in blows.rolling_order(now)]
        exchange = f"{now.round_number} {now.holder} {now.opening} {''.join(latest)}"
        return DicePad(self, sides, self._exchange, purpose=exchange)

    def editor(self) -> Editor:
        editor = Editor(self, "editor", "pairings/" + self._key, self._key)
        editor.bind("holder", HOLDER, self._pairing["holder"], fight.set_initiative)
        return editor

    def _exchange(self, rolls: list[Roll]) -> None:
        self.do(blows.exchange, self._key, rolls[0], rolls[1], self.context.when)
        self.reveal(self._key + "-latest")

    def do_round(self) -> None:
        """Roll to the end of this round, starting with any real dice that are already entered."""
        context, pad = self.context, self.dice()
        self.do(blows.finish_round, self._key, context.die, pad.filled(), context.when)
        pad.empty()

    def do_unpair(self) -> None:
        self.do(fight.unpair, self._key)

    def _corner(self, side: Side, fighter: janus.Fighter) -> Html:
        attack, defence = map(words.signed, _rolls_at(fighter))
        rolls = f"Rolls at {attack}" if attack == defence else f"Attack {attack}, defence {defence}"
        holds = self._now.holder == side and not self._pairing["single"]
        state = condition.described(*condition.marks(self.campaign, self._pairing[side]))
        badge = holds and html('<b class="aid">Initiative</b>')
        markup = '<div class="corner"><p><b><bdi>{}</bdi></b> {}</p><p>{}</p><p>{}</p></div>'
        rolls = rolls if fighter.can_act else "Does not act"
        return html(markup, self._names[side], badge, rolls, state)

    def _outlook(self) -> object:
        now, (a, b) = self._now, (self._now.a, self._now.b)
        if self._pairing["single"]:
            damage = janus.combat.damage_odds(_rolls_at(a)[0] - _rolls_at(b)[1])
            odds = answers.chance("to wound", damage.chance(bool))
            step = "One attack, unanswered"
        else:
            sides = (a.attack, a.defence, a.boxes), (b.attack, b.defence, b.boxes)
            duel = _duel_odds(*sides, now.holder, now.opening)
            odds, step = odds_bar(duel, self._names["a"], self._names["b"]), "Next: initiative"
            verb = "attacks" if now.opening is None else "counters"
            if now.attacker:
                step = f"Round {now.round_number}: {self._names[now.attacker]} {verb}"
        return [odds, html('<p class="next">{}</p>', step)]

    def _real_dice(self) -> Html:
        holders = [("none", "Not rolled"), ("a", self._names["a"]), ("b", self._names["b"])]
        select = controls.select(self.editor(), "holder", holders, "Set initiative by hand")
        by_hand = not self._pairing["single"] and select
        return controls.unfolded(self, "pad", self.dice().view("Roll this step", True), by_hand)

    def _controls(self, title: str) -> object:
        unpair = controls.button("Unpair", self.route + "unpair", "quiet", title)
        if self._now.over:
            reasons = [(s, condition.out_of_action(self.campaign, self._pairing[s])) for s in SIDES]
            fallen = [controls.notice(f"{self._names[s]} is {why}.") for s, why in reasons if why]
            return [fallen, unpair]
        label = "Attack" if self._pairing["single"] else "Roll the round"
        roll = controls.button(label, self.route + "round", "primary")
        real_dice = controls.fold(self, "pad", "Real dice", self._key, "btn")
        buttons = controls.row(roll, real_dice, unpair)
        return [self._outlook(), buttons, self.state.get("pad") == self._key and self._real_dice()]

    def view(self) -> Html:
        title = fight.title(self.campaign, self._pairing)
        corners = [self._corner("a", self._now.a), self._corner("b", self._now.b)]
        reports = answers.reports(self._pairing["latest"], self.context.when)
        latest = html('<div id="{}-latest">{}</div>', self.element_id(self._key), reports)
        below = [self._controls(title), latest]
        markup = '<div class="panel" id="{}" tabindex="-1"><h2 class="unseen">{}</h2>'
        markup += '<div class="corners">{}</div>{}</div>'
        return html(markup, self.element_id(self._key), title, corners, below)
