"""Picking complications and sharing them out, with a preview of who will owe a roll."""

from jteam import limits, parsing, spacecrew, words
from jteam.fields import Line, Number
from jteam.hints import Sequence, TypeAlias
from jteam.play import crew, names
from jteam.play.moves import Pick
from jteam.play.records import Campaign
from jteam.rulings import REPEAT_COMPLICATION
from jteam.spacecrew.complications import ALL_COMPLICATIONS, COMPLICATIONS, NAMES, OWN_SHARE
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import Track
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Component, Widget


def _read_picks(text: str) -> tuple[str, ...]:
    written = parsing.plain("The picks", text).replace(",", " ").split()
    return tuple([parsing.choice("A complication", name, NAMES) for name in written])


Gained: TypeAlias = "dict[tuple[str, Track], int]"  # by the picks so far
People: TypeAlias = "Sequence[tuple[str, str]]"  # each id and name
PICKS: Line[tuple[str, ...]] = Line("Complications", _read_picks, ", ".join)
SHARE = Number("Share", 0, limits.TOTAL)


def the_crew(widget: Widget) -> list[tuple[str, str]]:
    return names.of_crew(widget.campaign)


def starting_with(campaign: Campaign, key: str) -> list[tuple[str, str]]:
    """The id and name of this crew member, and then of the others aboard."""
    others = [other for other in crew.aboard(campaign) if other != key]
    return [(person, names.crew(campaign)[person]) for person in [key] + others]


class ShareOut(Component):
    """`people` is (id, name), starting with whoever made the move. They need not have sheets.

    The fields are `picks` ("harm, ship") and `share.PICK.PERSON`.
    """

    fields = {"picks": PICKS, "share": SHARE}

    def __init__(self, owner: Widget, people: People, count: int) -> None:
        super().__init__(owner, "shares")
        self.people, self.count = people, count
        self.picked = self.if_valid("picks", PICKS) or ()

    def do_pick(self, name: str) -> None:
        """Add a pick, making room if need be, or take it back."""
        was, repeats = self.picked, self.context.rulings[REPEAT_COMPLICATION] == "yes"
        if name in was and not (repeats and len(was) < self.count):
            self.picked = tuple([other for other in was if other != name])
        else:
            self.picked = (was + (name,))[-self.count :]
        shares = dict(self.state)
        self.forget("share")
        for index, pick in enumerate(self.picked):
            if pick in was and pick not in self.picked[:index]:
                for key, _ in self.people:
                    share = shares.get(f"share.{was.index(pick)}.{key}", "0")
                    self.state[f"share.{index}.{key}"] = share
            elif COMPLICATIONS[pick].shared and COMPLICATIONS[pick].amount:
                self.state[f"share.{index}.{self.people[0][0]}"] = str(OWN_SHARE)
        self.state["picks"] = PICKS.show(self.picked)
        self.context.say(self.to_do() or "Ready to apply.")

    def _left_to_share(self, index: int) -> int:
        shares = [self.if_valid(f"share.{index}.{key}", SHARE) or 0 for key, _ in self.people]
        return (COMPLICATIONS[self.picked[index]].amount or 0) - sum(shares)

    def to_do(self) -> str:
        """What the reader has still to choose. That is not a mistake, and so no refusal."""
        if len(self.picked) < self.count:
            more = "more complication" if self.picked else "complication"
            return f"Pick {words.count(self.count - len(self.picked), more)}."
        for index, name in enumerate(self.picked):
            if COMPLICATIONS[name].shared and self._left_to_share(index) > 0:
                return f"Share out {self._left_to_share(index)} more {COMPLICATIONS[name].track}."
        return ""

    def picks(self) -> list[Pick]:
        """The finished picks, or a refusal that says what is wrong with them."""
        if len(self.required("picks", PICKS)) > self.count or self.to_do():
            raise ValueError(self.to_do() or f"Pick {self.count}, not {len(self.picked)}.")
        spacecrew.check_picks(self.picked, self.context.rulings)
        found = []
        for index, name in enumerate(self.picked):
            shares = [self.required(f"share.{index}.{key}", SHARE) for key, _ in self.people]
            gains = spacecrew.gains(name, shares)
            found.append((name, {key: gain for (key, _), gain in zip(self.people, gains)}))
        return found

    def view(self, brief: bool = False) -> Html:
        """A `brief` view gives only the titles, for a page that has the list beside it."""
        options = []
        for each in ALL_COMPLICATIONS:
            twice = self.picked.count(each.name) > 1 and ", twice"
            label = html("<b>{}{}</b> <span>{}</span>", each.title, twice, not brief and each.text)
            action = f"{self.route}pick|{each.name}"
            options.append(controls.toggle(label, action, each.name in self.picked, "option"))
        gained: Gained = {}
        shares = [self._sharing(index, gained) for index in range(len(self.picked[: self.count]))]
        markup = '<div class="picks {}" role="group" aria-label="Complications">{}</div>{}{}'
        return html(markup, brief and "brief", options, controls.error(self, "picks"), shares)

    def _sharing(self, index: int, gained: Gained) -> Html | None:
        each = COMPLICATIONS[self.picked[index]]
        if not each.track:
            return None
        if not each.shared:
            preview = self._preview(self.people[0][0], each.track, each.amount or 0, gained)
            return controls.hint(f"{self.people[0][1]}: ", preview) if preview else None
        steppers, left = [], self._left_to_share(index)
        for key, name in self.people:
            field = f"share.{index}.{key}"
            preview = self._preview(key, each.track, self.if_valid(field, SHARE) or 0, gained)
            steppers.append(controls.stepper(self, field, name, preview))
        legend = f"{each.title}: " + (f"{left} left to share" if left >= 0 else f"{-left} too many")
        if each.amount is None:
            legend = f"{words.capital(each.track)}, if the MC gives any (the rules set no amount)"
        return controls.group(legend, controls.row(steppers))

    def _preview(self, key: str, track: Track, gain: int, gained: Gained) -> object:
        """Say what a gain would do, and count it toward the next pick's preview."""
        if key not in self.campaign["crew"]:
            return None
        before = self.campaign["crew"][key][track] + gained.get((key, track), 0)
        gained[key, track] = gained.get((key, track), 0) + gain
        owes = spacecrew.owes_roll(track, min(before, limits.TOTAL), gain, self.context.rulings)
        warning = owes and html(' <b class="warn">{} roll</b>', SUFFERING[track].title)
        return [f"{track} {before} → {before + gain}" if gain else f"{track} {before}", warning]
