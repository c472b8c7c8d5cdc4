"""What players' own pages have left for the MC: shares for the crew, and news of the ship."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import at_field
from jteam.fields import Number
from jteam.play import crew, left_for_mc, names
from jteam.screens.layout import row_list
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.spacecrew.suffering import TRACKS, Track

_SHARE = Number("Share", 0, limits.TOTAL)


class McTasks(PlayComponent):
    """`share.WHO.TRACK.PERSON` is how much of what WHO left is to go to PERSON."""

    fields = {"share": _SHARE}

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "mc_tasks")

    def _others(self, key: str) -> list[str]:
        return [person for person in crew.aboard(self.campaign) if person != key]

    def do_share_out(self, key: str, track: Track) -> None:
        place = f"share.{key}.{track}"
        shares = {
            person: self.required(f"{place}.{person}", _SHARE) for person in self._others(key)
        }
        played = at_field(place, lambda: left_for_mc.share_out(self.campaign, key, track, shares))
        self.context.tell(self.context.do(played).spoken())
        self.forget(place)

    def do_mark_ship(self, key: str, what: str) -> None:
        self.context.tell(self.do(left_for_mc.mark_ship, key, what).spoken())

    def do_dismiss(self, key: str, what: str) -> None:
        self.context.tell(self.do(left_for_mc.dismiss, key, what).spoken())
        self.forget(f"share.{key}.{what}")

    def _item(self, key: str, what: str) -> Html:
        called, told, where = (
            names.crew(self.campaign),
            left_for_mc.described(self.campaign, key, what),
            f"|{key}|{what}",
        )
        dismiss = controls.button("Dismiss", f"{self.route}dismiss{where}", "quiet", told)
        if what in TRACKS:
            place = f"share.{key}.{what}"
            steppers = [
                controls.stepper(self, f"{place}.{person}", f"{called[person]}’s {what}")
                for person in self._others(key)
            ]
            mark = controls.button(f"Mark the {what}", f"{self.route}share_out{where}", "primary")
            ways = [
                controls.row(steppers),
                controls.error(self, place),
                controls.row(mark, dismiss),
            ]
        else:
            state = left_for_mc.ship_state_after(self.campaign, key, what)
            if what == "victims" or state == self.campaign["ship"]["state"]:
                ways = [controls.button("Done", f"{self.route}dismiss{where}", spoken=told)]
            else:
                mark = controls.button(
                    f"Mark the ship {state}", f"{self.route}mark_ship{where}", "primary"
                )
                ways = [controls.row(mark, dismiss)]
        return html('<li class="to-settle"><p><bdi>{}</bdi>.</p>{}</li>', told, ways)

    def view(self) -> Html:
        waiting = left_for_mc.waiting(self.campaign)
        heading = words.count(len(waiting), "thing") + " to settle"
        return html("<h3>{}</h3>{}", heading, row_list([self._item(*each) for each in waiting]))
