"""The list of effects that players' moves had on the ship or the crew, for the MC to apply.

A player's own page can change only their own sheet, so it leaves these effects for the MC.
"""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.book.widget import at_field
from jteam.fields import Number
from jteam.play import crew, display_names, effects_awaiting_referee
from jteam.screens.layout import row_list
from jteam.screens.widget_base_classes import PlayComponent
from jteam.spacecrew.suffering import TRACKS, Track

_SHARE = Number("Share", 0, limits.TOTAL)


class McTasks(PlayComponent):
    """The referee's to-do list after players' moves, such as stress to share out.

    In these methods, `key` is the id of the crew member who made the move. `kind` names the move's
    effect, such as "stress", or "wrecks" for a wrecked ship.
    """

    # "share.PLAYER.TRACK.MEMBER" holds how many points from PLAYER's move go to MEMBER.
    fields = {"share": _SHARE}

    def _rest_of_crew(self, key: str) -> list[str]:
        return [member for member in crew.aboard(self.campaign) if member != key]

    def do_share_out(self, key: str, track: Track) -> None:
        """Share out harm, stress or jadedness among the crew, in the amounts the referee typed.

        `track` says which of the three. `key` is the id of the crew member whose move caused it,
        who takes no share.
        """
        prefix = f"share.{key}.{track}"
        shares = {
            member: self.required(f"{prefix}.{member}", _SHARE)
            for member in self._rest_of_crew(key)
        }
        played = at_field(
            prefix, lambda: effects_awaiting_referee.share_out(self.campaign, key, track, shares)
        )
        self.context.show_and_say(self.context.do(played).spoken())
        self.forget(prefix)

    def do_mark_ship(self, key: str, kind: str) -> None:
        self.context.show_and_say(self.do(effects_awaiting_referee.mark_ship, key, kind).spoken())

    def do_dismiss(self, key: str, kind: str) -> None:
        """Remove a task from the referee's list, without applying its effect."""
        self.context.show_and_say(self.do(effects_awaiting_referee.dismiss, key, kind).spoken())
        self.forget(f"share.{key}.{kind}")

    def _action(self, verb: str, key: str, kind: str) -> str:
        return f"{self.route}{verb}|{key}|{kind}"

    def _share_form(self, key: str, track: str, dismiss: Html) -> Html:
        name_of = display_names.crew(self.campaign)
        prefix = f"share.{key}.{track}"
        steppers = [
            controls.stepper(self, f"{prefix}.{member}", f"{name_of[member]}’s {track}")
            for member in self._rest_of_crew(key)
        ]
        action = self._action("share_out", key, track)
        mark = controls.button(f"Mark the {track}", action, "primary")
        return join(
            controls.row(steppers), controls.error(self, prefix), controls.row(mark, dismiss)
        )

    def _task_controls(self, key: str, kind: str, description: str) -> Html:
        dismiss_action = self._action("dismiss", key, kind)
        dismiss = controls.button("Dismiss", dismiss_action, style="quiet", spoken=description)
        if kind in TRACKS:
            return self._share_form(key, kind, dismiss)
        state = effects_awaiting_referee.ship_state_after(self.campaign, key, kind)
        if kind == "victims" or state == self.campaign["ship"]["state"]:
            # There is nothing to mark, so the MC has only to read it.
            return controls.button("Done", dismiss_action, spoken=description)
        action = self._action("mark_ship", key, kind)
        return controls.row(controls.button(f"Mark the ship {state}", action, "primary"), dismiss)

    def _row(self, key: str, kind: str) -> Html:
        description = effects_awaiting_referee.described(self.campaign, key, kind)
        markup = '<li class="to-settle"><p><bdi>{}</bdi>.</p>{}</li>'
        return html(markup, description, self._task_controls(key, kind, description))

    def view(self) -> Html:
        tasks = effects_awaiting_referee.waiting(self.campaign)
        heading = words.count(len(tasks), "thing") + " to settle"
        rows = [self._row(key, kind) for key, kind in tasks]
        return html("<h3>{}</h3>{}", heading, row_list(rows))
