"""Picking complications and sharing them out, with a preview of who will owe a roll."""

from jteam import limits, parsing, spacecrew, words
from jteam.book import controls
from jteam.book.html import Html, aria, html
from jteam.book.widget import Component, Widget
from jteam.fields import Line, Number
from jteam.hints import Sequence, TypeAlias
from jteam.play import crew, names, playbook
from jteam.play.moves import Pick
from jteam.play.records import Campaign
from jteam.rulings import REPEAT_COMPLICATION
from jteam.spacecrew.complications import (
    NAMES,
    OWN_SHARE,
    Complication,
    check_repeats,
)
from jteam.spacecrew.controls.boxes import boxes
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import Track


def _read_picks(text: str) -> tuple[str, ...]:
    return tuple(parsing.plain("The picks", text).replace(",", " ").split())


Gained: TypeAlias = "dict[tuple[str, Track], int]"  # by the picks so far
People: TypeAlias = "Sequence[tuple[str, str]]"  # each id and name
PICKS: Line[tuple[str, ...]] = Line("Complications", _read_picks, ", ".join)
SHARE = Number("Share", 0, limits.TOTAL)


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
        self._listed = playbook.complications(self.campaign)
        self.known = {each.name: each for each in self._listed}
        picked = self.if_valid("picks", PICKS) or ()
        self.picked = () if [name for name in picked if name not in self.known] else picked

    def do_pick(self, name: str) -> None:
        """Add a pick, making room if need be, or take it back."""
        playbook.complication(self.campaign, name)  # for its refusals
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
            elif self.known[pick].shared and self.known[pick].amount:
                own = OWN_SHARE if len(self.people) > 1 else self.known[pick].amount
                self.state[f"share.{index}.{self.people[0][0]}"] = str(own)
        self.state["picks"] = PICKS.show(self.picked)
        self.context.say(self.to_do() or "Ready to apply.")
        self.reveal("unfolded-choice")

    def do_share(self, place: str, key: str, steps: str) -> None:
        """Give someone a point, or take one back."""
        index, field = int(place), f"share.{place}.{key}"
        if index >= len(self.picked) or key not in dict(self.people):
            return
        each, had = self.known[self.picked[index]], self.if_valid(field, SHARE) or 0
        if int(steps) > 0 and each.amount and self._left_to_share(index) <= 0:
            self.context.tell(
                f"All {each.amount} {each.track} is shared out. Take some back first."
            )
        elif int(steps) < 0 and each.amount and key == self.people[0][0] and had <= OWN_SHARE:
            self.context.tell(f"Whoever made the move must take at least {OWN_SHARE}.")
        else:
            self.state[field] = SHARE.stepped(str(had), int(steps))
            told = f"{dict(self.people)[key]}: {self.state[field]} {each.track}."
            self.context.say(f"{told} {self.to_do() or 'Ready to apply.'}")

    def _left_to_share(self, index: int) -> int:
        shares = [self.if_valid(f"share.{index}.{key}", SHARE) or 0 for key, _ in self.people]
        return (self.known[self.picked[index]].amount or 0) - sum(shares)

    def to_do(self) -> str:
        """What the reader has still to choose. That is not a mistake, and so no refusal."""
        if len(self.picked) < self.count:
            more = "more complication" if self.picked else "complication"
            return f"Pick {words.count(self.count - len(self.picked), more)}."
        for index, name in enumerate(self.picked):
            if self.known[name].shared and self._left_to_share(index) > 0:
                return f"Share out {self._left_to_share(index)} more {self.known[name].track}."
        return ""

    def picks(self) -> list[Pick]:
        """The finished picks, or a refusal that says what is wrong with them."""
        if len(self.required("picks", PICKS)) > self.count or self.to_do():
            raise ValueError(self.to_do() or f"Pick {self.count}, not {len(self.picked)}.")
        check_repeats(self.picked, self.context.rulings)
        found = []
        for index, name in enumerate(self.picked):
            shares = [self.required(f"share.{index}.{key}", SHARE) for key, _ in self.people]
            gains = spacecrew.gains(self.known[name], shares)
            found.append((name, {key: gain for (key, _), gain in zip(self.people, gains)}))
        return found

    def view(self, with_texts: bool = True) -> Html:
        """Without the texts, it is for a page that has the list beside it."""
        options = []
        for each in self._listed:
            label = each.title + ", twice" * (self.picked.count(each.name) > 1)
            action = f"{self.route}pick|{each.name}"
            style = "ours" * (each.name not in NAMES)
            options.append(controls.toggle(label, action, each.name in self.picked, style))
        picked = [self.known[name] for name in self.picked[: self.count]]
        listed = picked if len(picked) == self.count else self._listed
        texts = with_texts and controls.bullets([each.text for each in listed])
        markup = '<div class="picks" role="group" aria-label="Complications">{}</div>{}'
        return html(markup, options, [controls.error(self, "picks"), self._sharing(picked), texts])

    def _sharing(self, picked: list[Complication]) -> object:
        """A row for each person, and a column for each pick that is shared, two at a time."""
        gained: Gained = {}
        heads, unshared, errors = [], [], []
        rows: list[list[object]] = [[html("<b><bdi>{}</bdi></b>", name)] for _, name in self.people]
        for index, each in enumerate(picked):
            if each.track and each.shared:
                heads.append(html("<p>{}</p>", self._heading(index, each)))
                for row, person in zip(rows, self.people):
                    row.append(self._cell(index, each.title, each.track, person, gained))
                    errors.append(controls.error(self, f"share.{index}.{person[0]}"))
            elif each.track and self.people[0][0] in self.campaign["crew"]:
                key, name = self.people[0]
                unshared.append(
                    controls.hint(
                        f"{name}, {each.track}: ",
                        self._preview(key, each.track, each.amount or 0, gained),
                    )
                )
        markup = '<div class="shares of-{}" role="group" aria-label="Shares"><i></i>{}{}</div>'
        grids = []
        for n in range(0, len(heads), 2):
            cells = [row[:1] + row[n + 1 : n + 3] for row in rows]
            grids.append(html(markup, len(heads[n : n + 2]), heads[n : n + 2], cells))
        return [grids, errors, unshared]

    def _heading(self, index: int, each: Complication) -> str:
        left = self._left_to_share(index)
        if each.amount is None:
            return f"{words.capital(each.track or '')}, if the MC gives any"
        return f"{each.title}: " + (f"{left} to share" if left >= 0 else f"{-left} too many")

    def _cell(
        self, index: int, title: str, track: Track, person: tuple[str, str], gained: Gained
    ) -> Html:
        key, name = person
        share = self.if_valid(f"share.{index}.{key}", SHARE, True) or 0
        action = f"{self.route}share|{index}|{key}"
        markup = '<button type="button" class="more" data-do="{0}|1" data-repeat>'
        markup += '<span class="unseen">{1}: more, </span>{2}</button>'
        markup += '<button type="button" class="less" data-do="{0}|-1" data-repeat'
        markup += ' aria-label="{1}: less" aria-disabled="{3}">−</button>'
        shown = self._preview(key, track, share, gained)
        return html(markup, action, f"{name}, {title}", shown, aria(not share))

    def _preview(self, key: str, track: Track, gain: int, gained: Gained) -> object:
        """Show what a gain would do, and count it toward the next pick's preview."""
        if key not in self.campaign["crew"]:
            return [boxes(track, 0, gain), html("<small>{}</small>", words.signed(gain))]
        before = self.campaign["crew"][key][track] + gained.get((key, track), 0)
        gained[key, track] = gained.get((key, track), 0) + gain
        owes = spacecrew.owes_roll(track, min(before, limits.TOTAL), gain, self.context.rulings)
        warning = owes and html(' <b class="warn">{} roll</b>', SUFFERING[track].title)
        counts = f"{before} → {before + gain}" if gain else before
        return [boxes(track, before, gain), html("<small>{}{}</small>", counts, warning)]
