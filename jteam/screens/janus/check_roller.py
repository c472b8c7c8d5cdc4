"""One character's part in a call: their chance, their dice, their result, and the usual calls."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.controls.boxcars_pad import BoxcarsPad
from jteam.janus.controls.poles import house_calls
from jteam.janus.fields import CALL, OUTCOME, UNDECIDED
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import POLES
from jteam.play import checks, contests, house_lookup, names, party
from jteam.play.janus_records import LastCheck
from jteam.screens import reports, rule_links
from jteam.screens.janus.boxcars_choice import BoxcarsChoice
from jteam.screens.janus.call_form import USUAL_CALLS, CallForm
from jteam.screens.layout import dice_preference
from jteam.screens.widget import PlayComponent, PlayWidget

_TONES = {"failure": "bad", "b": "bad", "tie": "mixed", UNDECIDED: "mixed"}


@cached
def odds(modifier: int, difficulty: str, rival: int | None) -> Html:
    if rival is None:
        chance = checks.chance_of(modifier, difficulty, "extra_die")
    else:
        chance = janus.contest_odds(modifier, rival)["a"]
    shown = answers.result("modifier", modifier, words.signed(modifier))
    percent = answers.result("chance", float(chance), words.percent(chance))
    return html('<span class="odds"><b>{}</b> {}</span>', shown, percent)


@cached
def _result(dice: str, total: int, outcome: str, against: str, when: str, today: str) -> Html:
    shown = answers.result("total", total, words.number(total))
    named = answers.result("outcome", outcome, OUTCOME.title(outcome))
    parts = answers.written_faces(dice), shown, named, against, reports.dated(when, today)
    markup = (
        '<span class="rolled {}">{} <b>{}</b> {} '
        '<span class="circumstances"><small>against <bdi>{}</bdi>,</small> {}</span></span>'
    )
    return html(markup, _TONES.get(outcome, "good"), *parts)


def result(last: LastCheck, now: str) -> Html:
    """A check as it was rolled, whatever has changed since."""
    return _result(
        last["dice"], last["total"], last["outcome"], last["against"], last["when"], now[:10]
    )


@cached
def from_stats(line: str, rounding: str) -> list[int]:
    """The modifier for each usual call, from the stats alone."""
    return [party.modifier_of(line, CALL.parse(c), 0, 0, 0, rounding).total for c in USUAL_CALLS]


@cached
def _face(call: str, total: int) -> Html:
    poles = [html("<span>{}</span> ", pole) for pole in call.split(", ")]
    return html("<b>{}</b> <small>{}</small>", words.signed(total), poles)


@cached
def _usual_calls(route: str, line: str, rounding: str, added: tuple[int, ...]) -> Html:
    buttons = []
    for call, total in zip(USUAL_CALLS, map(sum, zip(from_stats(line, rounding), added))):
        tone = "good" if total > 0 else "bad" if total else ""
        markup = '<button type="button" class="tag poles-{} {}" data-do="{}call|{}">{}</button>'
        buttons.append(html(markup, call.count(",") + 1, tone, route, call, _face(call, total)))
    return html('<div class="calls" role="group" aria-label="Roll a call">{}</div>', buttons)


def fold_and_drop_dice(screen: PlayWidget, name: str, key: str = "yes") -> None:
    """Open or close a part of a screen. Closing a dice pad discards any dice entered on it."""
    if name == "pad":
        screen.forget("hand")
    PlayWidget.do_fold(screen, name, key)


class CheckRoller(PlayComponent):
    """`pad` is whose real dice are wanted, and `hand` holds those that are entered so far.

    For a character who is `alone`, a call is cleared once it is rolled.
    """

    def __init__(self, owner: PlayWidget, key: str, calling: CallForm, alone: bool = False) -> None:
        super().__init__(owner, "roller:" + key)
        self._key, self._calling, self._alone = key, calling, alone
        self._sheet = party.sheet_of(self.campaign, key)

    def dice(self) -> BoxcarsPad:
        call, rival, field = self._calling.call(), self._calling.rival(), "hand." + self._key
        sides = [(field, names.janus(self.campaign)[self._key])]
        sides += [(field + ".rival", contests.name_of(self.campaign, rival))] if rival else []
        purpose = f"{CALL.show(call.poles)} {call.skill} {rival}"
        pad = BoxcarsPad(self, sides, self._check, purpose=purpose)
        pad.repeats, pad.waits_for_extra_die = False, bool(rival)
        return pad

    def boxcars(self) -> BoxcarsChoice:
        return BoxcarsChoice(self, self._key, self._alone or self._calling.has_rolled(self._key))

    def _check(self, rolls: list[Roll]) -> None:
        call, rival, when = self._calling.call(), self._calling.rival(), self.context.when
        if rival:
            played = self.do(contests.make, self._key, call, rival, rolls[0], rolls[1], when)
        elif rolls[0].boxcars and not rolls[0].extra:
            played = self.do(checks.make_undecided, self._key, call, when)
        else:
            played = self.do(checks.make, self._key, call, rolls[0], when)
        self.context.say(played.label)
        self.context.reply["roll_ended"] = True
        self._calling.note_roll(self._key)
        if self._alone:
            self._calling.clear()
        self.reveal(self._key + "-rolled")

    def do_roll(self) -> None:
        """Roll the way that this table does."""
        if self.context.event.get("real_dice"):
            self.state["pad"] = self._key
            self.context.say(self.dice().prompt())
            self.reveal("unfolded-pad")
        else:
            self.dice().do_roll()

    def do_call(self, poles: str) -> None:
        self._calling.begin_for_one(self._key, poles)
        self.do_roll()

    def pad(self) -> Html | None:
        if self.state.get("pad") != self._key or not self._calling.is_whole():
            return None
        return controls.unfolded(self, "pad", self.dice().view("Roll on screen", True))

    def working(self, last: LastCheck) -> object:
        rule = rule_links.link(self, checks.rule_of(last["outcome"]))
        return html('<div class="person">{}{}</div>', controls.hint(last["working"]), rule)

    def modifier(self) -> object:
        working = checks.modifier(self.campaign, self._key, self._calling.call())
        rulings = answers.ruling_links(self.context.root, working.rulings)
        links = controls.row(rulings, rule_links.link(self, "modifier"))
        return [answers.working(working, "Modifier", True), links]

    def _added(self, poles: str) -> int:
        """All but the stats is added after dividing."""
        working = checks.modifier(self.campaign, self._key, self._calling.call_on(poles))
        return sum([term.value for term in working.terms[1:]])

    def _named_calls(self) -> object:
        buttons = []
        for name, poles in house_calls(self):
            total = checks.modifier(self.campaign, self._key, self._calling.call_on(poles)).total
            label = f"{name} {words.signed(total)}"
            buttons.append(
                controls.button(label, f"{self.route}call|{poles}", "ours", "(house call)")
            )
        return buttons and html('<div class="chips">{}</div>', buttons)

    def usual_calls(self) -> object:
        if not self._calling.is_sound():
            return None
        rival = self._calling.rival()
        if rival and rival.key == self._key:
            return controls.hint("This character is the opponent, and rolls when the others do.")
        # Only a modifier that is for a pole makes one call's extras differ from another's.
        named = house_lookup.gear_in_use(self._sheet) + self._calling.modifier_picker().chosen()
        if [each for each in named if each["to"] in POLES]:
            added = tuple(map(self._added, USUAL_CALLS))
        else:
            added = (self._added(USUAL_CALLS[0]),) * len(USUAL_CALLS)
        calls = _usual_calls(
            self.route, self._sheet["stats"], self.context.rulings[ROUNDING], added
        )
        terms = " · ".join(self._calling.terms(()))
        advice = dice_preference(f"Tap one to roll it. {terms}.")
        return [advice, self._named_calls(), calls]
