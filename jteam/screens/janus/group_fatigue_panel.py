"""The base class of the panels that change several characters' fatigue at once."""

from jteam import janus, words
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.janus.modifier_and_wound_wording import fatigue_effect, fatigue_levels, overflow_notice
from jteam.play import condition, display_names
from jteam.play.facts import Fact, Played
from jteam.screens import past_rolls_html
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


def _describe_fatigue(short: int, long: int) -> str:
    """Describe fatigue and its effect, as in "2 long-term, −1 to rolls"."""
    levels = short + long
    if not levels:
        return fatigue_effect(0)
    penalty = janus.fatigue.penalty(levels)
    if janus.fatigue.unconscious(levels):
        effect = "unconscious"
    else:
        effect = f"{words.signed(penalty)} to rolls" if penalty else "no penalty"
    return f"{fatigue_levels(short, long)}, {effect}"


def _describe_result(fact: Fact) -> str:
    """Describe a character's fatigue after a change, as in "2 long-term, −1 to rolls".

    If they gained more fatigue than their sheet has room for, a second sentence says so.
    """
    text = _describe_fatigue(int(fact.results["short"]), int(fact.results["long"]))
    overflow = int(fact.results["overflow"])
    return f"{text}. {overflow_notice(overflow)}" if overflow else text


class GroupFatiguePanel(PlayComponent):
    """A panel that previews a change to several characters' fatigue, and then applies it.

    The living characters in `group` are selected at first. If `offers_everyone` is true, the rest
    of the party is listed too, and tapping a name selects or deselects that character.
    """

    fold = ""
    """The entry of the screen's state that is set while this panel is open."""

    def __init__(
        self, owner: PlayWidget, name: str, group: list[str], offers_everyone: bool
    ) -> None:
        super().__init__(owner, name)
        self._group = set(group)
        self.offers_everyone = offers_everyone
        # A tap on a name is kept in the state, under a key such as `resting_who.ID`.
        self._who = self.fold + "_who"
        self._listed = [
            (key, name)
            for key, name in display_names.of_party(self.campaign)
            if (offers_everyone or key in self._group) and not condition.is_dead(self.campaign, key)
        ]

    def outcome(self, keys: list[str]) -> Played:
        """Work out the new fatigue of the characters with the ids `keys`, without saving it.

        The result's `facts` must hold one log entry for each character, in the order of `keys`.
        """
        raise NotImplementedError

    def apply_button(self) -> Html:
        raise NotImplementedError

    def own_controls(self, key: str, name: str) -> Content:
        """Draw any controls that go beside a selected character's name."""
        return NOTHING

    def _is_selected(self, key: str) -> bool:
        tapped = self.state.get(f"{self._who}.{key}")
        return key in self._group if tapped is None else tapped == "yes"

    def _selected(self) -> list[str]:
        return [key for key, _ in self._listed if self._is_selected(key)]

    def do_select(self, key: str) -> None:
        """Select or deselect one character."""
        self.state[f"{self._who}.{key}"] = "no" if self._is_selected(key) else "yes"

    def do_select_all(self, answer: str) -> None:
        """Select everyone if `answer` is "yes", and nobody if it is "no"."""
        for key, _ in self._listed:
            self.state[f"{self._who}.{key}"] = answer

    def do_apply(self) -> None:
        """Change the selected characters' fatigue.

        The panel then closes, so that a second tap cannot change the fatigue again.
        """
        if self.state.pop(self.fold, None):
            self.context.show_and_say(self.context.do(self.outcome(self._selected())).label)
            self.forget(self._who)

    def _row(self, key: str, name: str, fact: Fact | None) -> Html:
        """Draw a character's name and fatigue. If `fact` reports a change, add the new fatigue."""
        sheet = self.campaign["characters"][key]
        is_selected = self._is_selected(key)
        label = html("<bdi>{}</bdi>", name)
        who = NOTHING
        if self.offers_everyone:
            who = controls.toggle(label, f"{self.route}select|{key}", is_selected)
        after = html(" <b>→ {}</b>", _describe_result(fact)) if fact else NOTHING
        return html(
            "<li>{}{}<p>{}{}</p></li>",
            who,
            self.own_controls(key, name) if is_selected else NOTHING,
            _describe_fatigue(sheet["short"], sheet["long"]),
            after,
        )

    def _select_all_button(self, selected: list[str]) -> Html:
        if len(self._listed) < 3:
            return NOTHING
        if len(selected) == len(self._listed):
            return controls.button("Select nobody", self.route + "select_all|no", "quiet")
        return controls.button("Select everyone", self.route + "select_all|yes", "quiet")

    def preview(self, caption: str) -> Html:
        """Draw each character's fatigue as it is and as it would be, and the button to apply it."""
        if not self._listed:
            return controls.notice("No living character is left.")
        selected = self._selected()
        facts: dict[str, Fact] = {}
        footer = controls.hint("Tap the name of each character to include.")
        if selected:
            try:
                facts = dict(zip(selected, self.outcome(selected).facts))
                footer = self.apply_button()
            except ValueError:
                footer = NOTHING  # The field that is at fault says so.
        rows = [self._row(key, name, facts.get(key)) for key, name in self._listed]
        house_answers = sorted({line for fact in facts.values() for line in fact.says})
        return join(
            html(
                '<div class="person"><p>{}</p>{}</div>', caption, self._select_all_button(selected)
            ),
            html('<ul class="people fatigue-changes">{}</ul>', rows),
            past_rolls_html.table_says(house_answers),
            footer,
        )
