"""The list on the Party screen, which has a row for each character."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.caching import cached
from jteam.janus.input_fields import CALL
from jteam.janus.modifier_and_wound_wording import describe_condition, disabled_by
from jteam.play import checks, condition, contests, display_names
from jteam.play.janus_data_types import LastCheck
from jteam.screens import past_rolls_html
from jteam.screens.janus import check_summary
from jteam.screens.janus.requested_roll_panel import CheckRoller
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.janus.sheet import Sheet
from jteam.screens.janus.sheet_summary import sheet_summary
from jteam.screens.sheet_actions import SheetActions
from jteam.screens.widget_base_classes import PlayWidget
from jteam.typing_compat import Callable

_SG_BADGE = html('<b class="aid">SG</b> ')


@cached
def _name_button(
    key: str, name: str, side: str, wounds_and_fatigue: tuple[int, int], is_open: bool
) -> Html:
    """Draw a character's name and condition, as the button that opens their sheet."""
    badge = _SG_BADGE if side == "opponent" else NOTHING
    markup = "<b><bdi>{}</bdi></b> <small>{}{}</small>"
    label = html(markup, name, badge, describe_condition(*wounds_and_fatigue))
    return controls.fold_button("open", label, key, "", is_open)


@cached
def _roll_controls(key: str, name: str, odds: Html, pad_is_open: bool) -> Html:
    """Draw a character's chance of success, and their Real dice and Roll buttons."""
    label = html('Real dice<span class="unseen"> for {}</span>', name)
    real_dice = controls.fold_button("pad", label, key, "btn real-dice", pad_is_open)
    roll = controls.button("Roll", f"roller:{key}/dice/roll", spoken=f"for {name}")
    return join(odds, real_dice, roll)


@cached
def _result_button(key: str, result: Html, is_open: bool) -> Html:
    """Draw a check's result as a button, which expands to show how the total adds up."""
    return controls.fold_button("worked", result, key, "", is_open)


class PartyRows:
    """Draws each character's row on the Party screen: name, odds, latest result and sheet.

    Three entries in the screen's state say what is expanded:

    - `open`: the id of the character whose sheet is open.
    - `worked`: the id of the character whose latest roll is shown step by step.
    - `summed`: set while the open sheet shows the character's modifier step by step.
    """

    def __init__(
        self, screen: PlayWidget, form: RollRequestForm, sheet_actions: Callable[[], SheetActions]
    ) -> None:
        self._screen = screen
        self._form = form
        self._sheet_actions = sheet_actions
        self._campaign = screen.campaign
        self._state = screen.state
        self._is_narrow = screen.context.event.get("narrow_window")
        self._call = form.call() if form.can_be_rolled() else None
        self._rival = form.rival() if self._call else None
        self._rival_modifier = None
        if self._call and self._rival:
            self._rival_modifier = contests.modifier(self._campaign, self._call, self._rival).total

    def rows(self, keys: list[str]) -> list[Html]:
        """Draw a row for each of these characters."""
        name_of = display_names.janus(self._campaign)
        return [self._row(key, name_of[key]) for key in keys]

    def _roller(self, key: str) -> CheckRoller:
        return CheckRoller(self._screen, key, self._form)

    def _row(self, key: str, name: str) -> Html:
        wounds_and_fatigue = condition.wounds_and_fatigue(self._campaign, key)
        can_act = not disabled_by(*wounds_and_fatigue)
        is_open = self._state.get("open") == key
        sheet = self._campaign["characters"][key]
        beside_name = pad = NOTHING
        if self._rival and self._rival_modifier is not None and key == self._rival.key:
            markup = '<span class="odds"><b>{}</b> opposes</span>'
            beside_name = html(markup, words.signed(self._rival_modifier))
        elif self._call and can_act:
            pad_is_open = self._state.get("pad") == key
            if pad_is_open:
                pad = self._roller(key).open_pad()
            modifier = checks.modifier(self._campaign, key, self._call).total
            odds = check_summary.odds(modifier, self._call.difficulty, self._rival_modifier)
            beside_name = _roll_controls(key, name, odds, pad_is_open)
        latest = self._campaign["checks"].get(key)
        return html(
            '<li id="{}"><div class="person">{}{}</div>{}{}{}{}</li>',
            self._screen.element_id(key),
            _name_button(key, name, sheet["side"], wounds_and_fatigue, is_open),
            beside_name,
            NOTHING if self._is_narrow else sheet_summary(sheet),
            pad,
            self._latest_check(key, latest) if latest else NOTHING,
            self._open_sheet(key, can_act) if is_open else NOTHING,
        )

    def _latest_check(self, key: str, check: LastCheck) -> Html:
        """Draw the result of a character's latest check, or nothing if it is out of date."""
        screen = self._screen
        is_current = self._form.has_rolled(key) and check["call"] == CALL.show(self._form.poles)
        # A check from an earlier call stays in view while its boxcars still need an extra die.
        if not is_current and not checks.awaits_extra_die(check):
            return NOTHING
        parts = []
        if not is_current:
            parts.append(controls.hint(f"From an earlier call, {check['call']}:"))
        shows_working = self._state.get("worked") == key
        result = check_summary.result(check, screen.context.when)
        parts.append(_result_button(key, result, shows_working))
        if "picks" in check and self._state.get("pad") != key:
            parts.append(self._roller(key).boxcars().view())
        if "says" in check:
            parts.append(join(past_rolls_html.table_says(check["says"])))
        if shows_working:
            working = self._roller(key).check_working(check)
            parts.append(controls.unfolded(screen, "worked", working))
        return html('<div id="{}-rolled">{}</div>', screen.element_id(key), parts)

    def _modifier_fold(self, roller: CheckRoller) -> Html:
        """Draw a collapsible section that shows how a character's modifier adds up."""
        if not self._call:
            return NOTHING
        button = controls.fold(self._screen, "summed", "The modifier for this call, worked out")
        if not self._state.get("summed"):
            return button
        return join(button, controls.unfolded(self._screen, "summed", roller.modifier_working()))

    def _open_sheet(self, key: str, can_act: bool) -> Html:
        sheet = Sheet(self._screen, key)
        edit_form = sheet.edit_form(with_side=True) if self._state.get("edit") == key else NOTHING
        footer = self._sheet_actions().sheet_footer(key, sheet.editor(), edit_form)
        rolling = NOTHING
        if can_act:
            roller = self._roller(key)
            rolling = join(roller.call_buttons(), self._modifier_fold(roller))
        return sheet.view_between(rolling, footer)
