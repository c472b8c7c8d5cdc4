"""A calculator: its main controls, an answer, a fold with the rest, and a link to it all."""

import json

from jteam import limits, parsing, words
from jteam.book import answers, controls
from jteam.book import links as link
from jteam.book.html import Html, html, render
from jteam.book.widget import FieldError, Widget, refusal
from jteam.dice import Roll
from jteam.fields import Field, Text
from jteam.hints import TYPE_CHECKING, Any, Protocol, Sequence, T
from jteam.house_modifiers import Bonus, with_house_modifiers
from jteam.json_text import dump_in_order
from jteam.play import house
from jteam.play.facts import Fact, Played
from jteam.screens.calculators.seat import Seat
from jteam.working import Working

if TYPE_CHECKING:
    from jteam.book.dice_pad import DicePad
    from jteam.screens.calculators.house_modifiers import NamedModifiers

NAMED = Text("Named modifiers", 4 * limits.HOUSE_TEXT)
"""The table's modifiers that a roll is given, written out so that a link can carry them."""

_COPY = controls.button("Copy link", "copy", "quiet")


class Values(Protocol):
    """A calculator's parsed fields, by name, or by the field itself for a checked type."""

    def __getitem__(self, field: Field[T]) -> T: ...


class Answer:
    """What is shown, what is `spoken`, and, for a finished roll, the `fact` to log.

    The table's answers to its `rulings` and `gaps` are shown with it. `details` wait in the fold.
    `result` is what the rules returned, for an example to quote.
    """

    def __init__(
        self,
        shown: object,
        spoken: str,
        rulings: Sequence[str] = (),
        fact: Fact | None = None,
        after_dice: object = None,
        details: object = None,
        result: object = None,
        gaps: Sequence[str] = (),
    ) -> None:
        self.shown, self.spoken, self.rulings = shown, spoken, tuple(rulings)
        self.fact, self.after_dice = fact, after_dice
        self.details, self.result, self.gaps = details, result, gaps


class Calculator(Widget):
    """`defaults` is the example that a page shows unless its author gives another.

    A house modifier that is tapped is for one roll. Once that roll is logged, the modifier moves
    from its field to `spent.FIELD`, where it counts only while `spent.dice` are the dice on show.
    """

    switches: Sequence[str] = ()
    seats: Sequence[tuple[str, str, Sequence[str]]] = ()
    """Where a saved sheet can sit: (seat, label, the fields that it fills, any `NAMED` last)."""

    folded: Sequence[str] = ()
    """The fields whose controls wait in the fold, and `more` is what that is called."""

    more = "More details"

    forecasts = False
    """Whether the answer, once applied, would be about doing it all a second time."""

    game = ""
    roles: Sequence[str] = ()
    """The kinds of roll that one list of named modifiers must tell apart."""

    _solved: Answer | None = None

    def cast(self) -> list[tuple[str, str]]:
        """The id and name of each sheet that can take a seat."""
        return []

    def controls(self) -> object:
        raise NotImplementedError

    def more_controls(self) -> object:
        return None

    def more_label(self) -> str:
        return self.more

    def answer(self, values: Values) -> Answer:
        raise NotImplementedError

    def command(self) -> Played:
        """What the Apply button does to the campaign."""
        raise NotImplementedError

    def from_sheet(self, field: str, key: str) -> str:
        """The text that a seated sheet gives a field."""
        raise NotImplementedError

    def dice(self) -> "DicePad | None":
        return None

    def check_may_roll(self) -> None:
        """Refuse if whoever is seated may not roll."""

    def kinds_of_roll(self, field: str) -> Sequence[str]:
        """What a named modifier may be for, and so belong in this field."""
        return ()

    def named(self, field: str) -> "NamedModifiers":
        from jteam.screens.calculators.house_modifiers import NamedModifiers  # loaded on demand

        kinds, gear = self.kinds_of_roll(field), self._gear(field)
        return NamedModifiers(self, field, self.game, kinds, self.roles, gear)

    def _gear(self, field: str) -> list[Bonus]:
        key = "".join([self.seated(seat) for seat, _, filled in self.seats if field in filled])
        sheet = self.campaign["characters"].get(key) or self.campaign["crew"].get(key)
        return house.gear(sheet) if sheet else []

    def bonuses(self, field: str = "house") -> list[Bonus]:
        chosen = self.named(field).chosen() if self.text(field) else []
        if "spent." + field not in self.state or self.state["spent.dice"] != self._dice_totals():
            return chosen
        spent = self.named("spent." + field).chosen()
        return chosen + [each for each in spent if each not in chosen]

    def _dice_totals(self) -> str:
        """Return each side's total as text. An extra die is left out, as it can follow later."""
        pad = self.dice()
        return " ".join([str(rolled.natural) for rolled in pad.thrown() if rolled]) if pad else ""

    def _spend_tapped_modifiers(self) -> None:
        for field, kind in self.fields.items():
            if kind is NAMED and self.text(field):
                self.named(field).move_tapped_to("spent." + field)
                self.state["spent.dice"] = self._dice_totals()

    def with_named(self, modifier: int, field: str = "house", role: str = "") -> Working:
        return with_house_modifiers(modifier, self.bonuses(field), role)

    def _offers(self) -> list[object]:
        offers = []
        for seat, _, filled in self.seats:
            field = filled[-1] if filled and self.fields.get(filled[-1]) is NAMED else ""
            if field and (self.campaign["house"] or self.state.get(field) or self._gear(field)):
                whose = self.name_of(seat, words.capital(seat)) * (len(self.seats) > 1)
                offers.append(self.named(field).view_for(whose))
        return offers

    def seat(self, name: str) -> Seat:
        return next(Seat(self, *seat) for seat in self.seats if seat[0] == name)

    def seated(self, seat: str) -> str:
        """The id of whoever is in a seat, or ""."""
        key = self.state.get("who." + seat, "")
        return key if key and self.name_of(seat) else ""

    def name_of(self, seat: str, otherwise: str = "") -> str:
        key = self.state.get("who." + seat)
        return dict(self.cast()).get(key, otherwise) if key else otherwise

    def text(self, field: str) -> str:
        if field in self.state:
            return self.state[field]
        if self.fields.get(field) is NAMED:
            return self.named(field).from_gear() if self._gear(field) else ""
        seats = [seat for seat, _, filled in self.seats if field in filled and self.seated(seat)]
        return self.from_sheet(field, self.seated(seats[0])) if seats else super().text(field)

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        prefix = self.name + "."
        given = {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}
        if given:
            self.state.clear()
            self.state.update({field: kind.blank for field, kind in self.fields.items()})
            for field, text in sorted(given.items()):
                self.state.update({field: text} if self.has_field(field) else {"unknown": field})
            self.unfold_for(list(given))

    def unfold_for(self, fields: Sequence[str]) -> None:
        if [field for field in fields if field in self.folded]:
            self.state["more"] = "yes"

    def do_try(self, *query: str) -> None:
        """Load an example, given as each name and text of its link in turn."""
        self.follow_link([query[n : n + 2] for n in range(0, len(query), 2)])
        pad = self.dice()
        if pad:  # its dice are on show, so they are no reason to unfold
            self.forget("more")
            given = [name.partition(".")[2] for name in query if name.startswith(self.name + ".")]
            self.unfold_for([field for field in given if field not in dict(pad.sides)])
        self.context.reply["rolled"] = True
        self.context.reply["reveal"] = self.name + "-calculator"

    def link_fields(self) -> dict[str, str]:
        """Each field as a link carries it: tidy if it is sound, and as typed if not."""
        texts = {field: self.text(field) for field in self.fields}
        for field in self.fields:
            if "spent." + field in self.state and not refusal(self.named(field).chosen):
                texts[field] = self.named(field).written(self.bonuses(field))
        sound = [(f, kind) for f, kind in self.fields.items() if self.if_valid(f, kind) is not None]
        return texts | {field: kind.tidy(texts[field]) for field, kind in sound}

    def _seen_under(self, settings: dict[str, str]) -> str:
        context, errors = self.context, dict(self.errors)
        linked = context.link_rulings
        context.use_link_rulings(linked | settings)
        answer = self.solve()
        context.use_link_rulings(linked)
        self.errors.clear()
        self.errors.update(errors)
        return render(answer and [answer.shown, answer.after_dice])

    def bearing(self) -> Sequence[str]:
        """The switches that its link must carry."""
        return link.switches_that_bear(self.switches, self._seen_under)

    def do_copy(self) -> None:
        texts, rulings = sorted(self.link_fields().items()), self.context.rulings
        unused = [f for f in self.folded if self.text(f) == self.kind(f).blank]
        used = [(f, text) for f, text in texts if text not in ("", "no") and f not in unused]
        settings = [(switch, rulings[switch]) for switch in sorted(self.bearing())]
        self.context.reply["copy"] = link.to(self.context.page, self.name, used or texts, settings)
        self.context.tell("Link copied.")

    def solve(self) -> Answer | None:
        """The answer, or None with the reason among the errors."""
        values: dict[object, Any] = {}
        for field, kind in self.fields.items():
            values[field] = values[kind] = self.if_valid(field, kind, True)
        if "unknown" in self.state:
            self.errors[""] = (
                f"The link sets {parsing.quoted(self.state['unknown'])}, but the fields here are"
                f" {parsing.listed(sorted(self.fields), 'and')}. Change any of them to go on."
            )
        if "unknown" in self.state or [field for field in self.errors if field in self.fields]:
            return None
        try:
            return self.answer(values)
        except ValueError as error:
            self.errors[error.args[1] if isinstance(error, FieldError) else ""] = error.args[0]
            return None

    def act(self, action: str, arguments: Sequence[str]) -> None:
        if action.endswith("commit") and not action.startswith("dice/"):
            return
        if action == "dice/commit" and "rolled" in self.state:
            return  # Enter and then leaving the field both commit the same dice
        if action == "fold" and arguments[0] == "more":  # which changes no answer
            self.do_fold("more")
            return
        if action not in ("apply", "copy"):
            self.forget("unknown", "applied")
        pad = action.startswith("seat:") and self.state.get(arguments[0]) and self.dice()
        if pad:
            pad.empty()  # these dice were for whoever is leaving the seat
        if pad or action.startswith("dice/"):
            self.forget("rolled")
        if action.startswith("dice/"):
            self.check_may_roll()
        super().act(action, arguments)
        if "say" not in self.context.reply and not action.endswith("commit"):
            answer = self._solved = self._solved or self.solve()
            self.context.say(answer.spoken if answer else self.errors[min(self.errors)])

    def finish_roll(self, rolls: list[Roll]) -> None:
        """Log a roll once, as its dice are completed."""
        self.forget("spent")
        self.log_roll(rolls)
        if self._solved and self._solved.fact:
            self._spend_tapped_modifiers()

    def log_roll(self, rolls: list[Roll]) -> None:
        self._solved = self.solve()
        if self._solved and self._solved.fact:
            self.state["rolled"] = self._solved.fact.title
            self.forget("tapped")  # so the next pole starts a new call
            self.record(self._solved.fact.saying(self._says(self._solved)), rolls)

    def record(self, fact: Fact, rolls: list[Roll]) -> None:
        self.context.log(fact)

    def rolls(self) -> list[Roll]:
        pad = self.dice()
        return pad.rolls() if pad and not refusal(self.check_may_roll) else []

    def _applied(self) -> bool:
        return "applied" in self.state and self.context.history.stands(self.state["applied"])

    def apply_button(self, label: str) -> Html | None:
        """The button, or the reason that it would be refused, or nothing once it has been used."""
        if self._applied():
            return None
        why = refusal(self.command)
        return controls.notice(why) if why else controls.button(label, "apply", "apply")

    def do_apply(self) -> None:
        if not self._applied():
            self.apply(self.command())

    def apply(self, played: Played) -> None:
        """Do a command, and show what it did until the next tap or until it is undone."""
        self.context.say(self.context.do(played).spoken())
        pad = self.dice()
        if pad:
            pad.empty()
        self.forget("rolled", "spent", *[field for _, _, filled in self.seats for field in filled])
        self.state["applied"] = self.context.seed
        self.state["applied.report"] = dump_in_order(played.facts[0].report(self.context.when))
        self.reveal("applied")

    def do_again(self) -> None:
        """Like any other tap, this puts away what was applied."""

    def follow_through(self) -> object:
        """What is still to be settled, beneath the dice."""
        return None

    def _receipt(self) -> Html:
        report = answers.reports([json.loads(self.state["applied.report"])], self.context.when)
        again = not self.dice() and controls.button("Work out another", "again", "quiet")
        markup = '<div class="applied" id="{}"><b class="aid">Done</b>{}{}</div>'
        return html(markup, self.element_id("applied"), report, again)

    def _head(self) -> Html:
        people = self.cast()
        pickers = [Seat(self, *seat).picker(people) for seat in self.seats if people]
        markup = '<div class="widget-head seats-{}"><p class="widget-title">{}</p>{}</div>'
        seats = pickers and html('<div class="seats">{}</div>', pickers)
        return html(markup, len(pickers), self.title, seats)

    def _says(self, answer: Answer) -> list[str]:
        return house.says(self.campaign, *list(answer.gaps) + list(answer.rulings))

    def _rolled(self, answer: Answer) -> object:
        rolled = self.state.get("rolled")
        changed = answer.fact and rolled and rolled != answer.fact.title
        # This takes no room, so the result does not move as it becomes a forecast.
        markup = '<p class="what-if">What if? The logged roll stands<i class="unseen">: {}</i></p>'
        what_if, rolls = bool(changed) and html(markup, rolled), answer.after_dice
        return rolls and html('<div class="answer rolled-dice">{}{}</div>', rolls, what_if)

    def _foot(self, answer: Answer | None, pad: "DicePad | None") -> Html:
        """The fold is always drawn, as a wide screen and a page with no script show it open."""
        self.unfold_for(list(self.errors))
        rulings = answer and answers.ruling_links(self.context.root, answer.rulings)
        details = answer and answer.details and html('<div class="answer">{}</div>', answer.details)
        parts = [self.more_controls(), pad and pad.typed(), details, rulings]
        button = controls.fold(self, "more", self.more_label())
        fold = any(parts) and [button, controls.unfolded(self, "more", parts)]
        return html('<div class="widget-foot">{}{}</div>', fold, _COPY)

    def view(self) -> Html:
        applied, pad = self._applied(), self.dice()
        answer = None if applied and self.forecasts else self._solved or self.solve()
        obstacle = pad and refusal(self.check_may_roll)
        parts = [
            [self._head(), self.controls(), self._offers(), controls.error(self)],
            answer and html('<div class="answer">{}</div>', answer.shown),
            not applied and controls.notice(obstacle) if obstacle else pad and pad.view(),
            [applied and self._receipt(), self.follow_through(), answer and self._rolled(answer)],
            answer and not applied and answers.says(self._says(answer)),
        ]
        return html("{}{}", parts, self._foot(answer, pad))
