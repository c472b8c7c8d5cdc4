"""The controls for picking complications, and dividing their points among the crew.

They also show who would have to make a Suffering roll as a result.
"""

from jteam import limits, parsing, spacecrew, words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, aria, html, join
from jteam.book.widget import Component, Widget
from jteam.spacecrew.complications import NAMES, OWN_SHARE, Complication
from jteam.spacecrew.controls.chosen_complications import PICKS, SHARE, Sharing
from jteam.spacecrew.controls.harm_and_stress_boxes import boxes
from jteam.spacecrew.controls.saved_crew import People, SavedCrew
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.rulings import REPEAT_COMPLICATION
from jteam.spacecrew.suffering import Track
from jteam.typing_compat import TypeAlias

Gained: TypeAlias = "dict[tuple[str, Track], int]"
"""What each person has gained on each track, from the picks that have been drawn so far."""

_READY = "Ready to apply."
_PICKS_SIDE_BY_SIDE = 2


class ShareOut(Component):
    """The controls for picking complications, and dividing their points among the crew.

    `people` lists everyone who can take a share, whether or not they have a saved sheet.
    """

    # "picks" lists the chosen complications, as in "harm, ship".
    # "share.0.ID" holds the points that the person with that id takes from the first of them.
    fields = {"picks": PICKS, "share": SHARE}

    def __init__(self, owner: Widget, people: People, count: int, saved: SavedCrew) -> None:
        super().__init__(owner, "shares")
        self.people = people
        self.count = count
        self._saved = saved

    def sharing(self) -> Sharing:
        """Return the complications picked so far, and how they are shared among the crew."""
        picks = self.if_valid("picks", PICKS) or ()
        return Sharing(self.people, self._saved.complications, self.count, picks, self._share)

    def _share(self, pick_and_person: str) -> int:
        return self.required("share." + pick_and_person, SHARE)

    def do_pick(self, name: str) -> None:
        """Select the complication `name`, dropping the oldest selection if there are too many.

        If it is already selected, it is deselected, unless the rules let it be picked again.
        """
        parsing.choice("A complication", name, [each.name for each in self._saved.complications])
        before = [each.name for each in self.sharing().picked]
        may_repeat = self.context.rulings[REPEAT_COMPLICATION] == "yes" and len(before) < self.count
        if name in before and not may_repeat:
            after = [other for other in before if other != name]
        else:
            after = (before + [name])[-self.count :]
        self.state["picks"] = PICKS.show(tuple(after))
        self._update_shares(before, after)
        self.context.say(self.sharing().to_do() or _READY)
        self.reveal("unfolded-choice")

    def _update_shares(self, before: list[str], after: list[str]) -> None:
        """Update each person's share of harm or stress after the reader picks or drops a setback.

        `before` and `after` name the complications (setbacks) picked before and after that change.
        """
        old_state = dict(self.state)
        self.forget("share")
        for index, each in enumerate(self.sharing().picked):
            if each.name in before and each.name not in after[:index]:
                # A complication that is still picked stays shared as it was.
                for person, _ in self.people:
                    old_field = f"share.{before.index(each.name)}.{person}"
                    self.state[f"share.{index}.{person}"] = old_state.get(old_field, "0")
            elif each.shared and each.amount:
                # Whoever made the move starts with the least allowed, or with it all if alone.
                own = OWN_SHARE if len(self.people) > 1 else each.amount
                self.state[f"share.{index}.{self.people[0][0]}"] = str(own)

    def do_share(self, place: str, person: str, steps: str) -> None:
        """Change how many points of harm or stress a person takes from a complication.

        `place` says which of the selected complications to change, counting from "0". `steps` is
        the number of points to add, such as "1" or "-1".
        """
        sharing = self.sharing()
        index = int(place)
        if index >= len(sharing.picked) or person not in dict(self.people):
            return
        pick = sharing.picked[index]
        had = sharing.share_of(index, person)
        made_the_move = person == self.people[0][0]
        if int(steps) > 0 and pick.amount and sharing.left_to_share(index) <= 0:
            self.context.show_and_say(
                f"All {pick.amount} {pick.track} is shared out. Take some back first."
            )
        elif int(steps) < 0 and pick.amount and made_the_move and had <= OWN_SHARE:
            self.context.show_and_say(f"Whoever made the move must take at least {OWN_SHARE}.")
        else:
            share = self.state[f"share.{index}.{person}"] = SHARE.stepped(str(had), int(steps))
            name = dict(self.people)[person]
            self.context.say(f"{name}: {share} {pick.track}. {sharing.to_do() or _READY}")

    def view(self, with_texts: bool = True) -> Html:
        """Draw the buttons that pick complications, and that divide their points among the crew.

        Each complication's rule is shown too, unless `with_texts` is False.
        """
        sharing = self.sharing()
        options = [self._option(each, sharing.picked) for each in self._saved.complications]
        picked = sharing.picked[: self.count]
        described = picked if len(picked) == self.count else self._saved.complications
        return join(
            html('<div class="picks" role="group" aria-label="Complications">{}</div>', options),
            controls.error(self, "picks"),
            self._share_grids(sharing),
            controls.bullets([each.text for each in described]) if with_texts else NOTHING,
        )

    def _option(self, each: Complication, picked: list[Complication]) -> Html:
        times = [other.name for other in picked].count(each.name)
        label = each.title + ", twice" if times > 1 else each.title
        style = "" if each.name in NAMES else "house-rule"
        return controls.toggle(label, f"{self.route}pick|{each.name}", times > 0, style)

    def _share_grids(self, sharing: Sharing) -> Html:
        """Draw grids for dividing each complication's harm or stress among the crew."""
        gained: Gained = {}
        headings = []
        columns = []
        errors = []
        unshared = []
        mover, movers_name = self.people[0]
        for index, each in enumerate(sharing.picked[: self.count]):
            if each.track and each.shared:
                headings.append(html("<p>{}</p>", _heading(each, sharing.left_to_share(index))))
                track = each.track
                columns.append(
                    [self._cell(index, each.title, track, who, gained) for who in self.people]
                )
                errors += [controls.error(self, f"share.{index}.{who}") for who, _ in self.people]
            elif each.track and mover in self._saved.tracks:
                # Points that cannot be shared all go to whoever rolled, so they get a line such as
                # "Ann, jaded: 1 → 3" in place of a column.
                preview = self._preview(mover, each.track, each.amount or 0, gained)
                unshared.append(controls.hint(f"{movers_name}, {each.track}: ", preview))
        grids = [
            self._grid(headings[n : n + _PICKS_SIDE_BY_SIDE], columns[n : n + _PICKS_SIDE_BY_SIDE])
            for n in range(0, len(columns), _PICKS_SIDE_BY_SIDE)
        ]
        return join(grids, errors, unshared)

    def _grid(self, headings: list[Html], columns: list[list[Html]]) -> Html:
        rows = [
            [html("<b><bdi>{}</bdi></b>", name)] + [column[place] for column in columns]
            for place, (_, name) in enumerate(self.people)
        ]
        markup = '<div class="shares of-{}" role="group" aria-label="Shares"><i></i>{}{}</div>'
        return html(markup, len(headings), headings, rows)

    def _cell(
        self, index: int, title: str, track: Track, person: tuple[str, str], gained: Gained
    ) -> Html:
        key, name = person
        share = self.if_valid(f"share.{index}.{key}", SHARE, show_refusal=True) or 0
        action = f"{self.route}share|{index}|{key}"
        markup = '<button type="button" class="more" data-do="{0}|1" data-repeat>'
        markup += '<span class="unseen">{1}: more, </span>{2}</button>'
        markup += '<button type="button" class="less" data-do="{0}|-1" data-repeat'
        markup += ' aria-label="{1}: less" aria-disabled="{3}">−</button>'
        shown = self._preview(key, track, share, gained)
        return html(markup, action, f"{name}, {title}", shown, aria(not share))

    def _preview(self, person: str, track: Track, gain: int, gained_so_far: Gained) -> Html:
        """Draw a person's harm, stress or jadedness before and after a `gain`, as in "1 → 3".

        If the person has a sheet, this also adds `gain` to their running total in `gained_so_far`.
        """
        if person not in self._saved.tracks:
            return html("{}<small>{}</small>", boxes(track, 0, gain), words.signed(gain))
        # If two complications add to one track, the second preview starts where the first ended.
        earlier = gained_so_far.get((person, track), 0)
        gained_so_far[person, track] = earlier + gain
        before = self._saved.tracks[person][track] + earlier
        warning = NOTHING
        if spacecrew.owes_roll(track, min(before, limits.TOTAL), gain, self.context.rulings):
            warning = html(' <b class="warn">{} roll</b>', SUFFERING[track].title)
        counts = f"{before} → {before + gain}" if gain else str(before)
        return html("{}<small>{}{}</small>", boxes(track, before, gain), counts, warning)


def _heading(pick: Complication, left: int) -> str:
    if pick.amount is None:
        return f"{words.capital(pick.track or '')}, if the MC gives any"
    return f"{pick.title}: " + (f"{left} to share" if left >= 0 else f"{-left} too many")
