"""The form on the Crew screen that chooses a move and who makes it, and takes its dice."""

from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html, html, join
from jteam.dice import Roll
from jteam.fields import Choice, Field
from jteam.play import crew, display_names, move_lookup, moves
from jteam.screens.layout import dock
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.spacecrew.apply_move_result import apply_and_show
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.spacecrew.controls.dice_and_odds_for_moves import MovePad, modifier_field

_CHOOSE_A_MOVER = "Tap a name to choose who makes the next move."


class MoveForm(PlayComponent):
    """The form in which the referee chooses a move and a crew member, and rolls the dice.

    Any modifier that the referee enters applies only to the next roll.
    """

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "move_form")
        aboard = crew.aboard(self.campaign)
        mover = self.state.setdefault("mover", aboard[0] if aboard else "")
        # If the chosen member has left, pick nobody, so that no roll is made for the wrong person.
        self.mover = mover if mover in aboard else ""
        """The id of the crew member who will roll, or "" if the referee has yet to choose."""

        every_move = move_lookup.moves(self.campaign)
        chosen = [move for move in every_move if move.name == self.state.get("move")]
        self._move = chosen[0] if chosen else every_move[0]
        self._move_kind = Choice("Move", [(move.name, move.title) for move in every_move])
        self._modifier_kind = modifier_field(self._move, self.context.rulings)
        self._preview = MovePreview(self, self.mover, self._move)

        self._purpose = f"{self.mover} {self._move.name}"
        self.keep_for(self._purpose, "modifier", "named")

    def kind(self, field: str) -> Field[object]:
        return self._modifier_kind if field == "modifier" else self._move_kind

    def text(self, field: str) -> str:
        if field == "modifier" and field not in self.state:
            from_sheet = moves.modifier(self.campaign, self.mover, self._move.name)
            return self._modifier_kind.show(from_sheet)
        return self._move.name if field == "move" else super().text(field)

    def modifier_picker(self) -> ModifierPicker:
        return self._preview.modifier_picker

    def dice(self) -> DicePad:
        if not self.mover:
            raise ValueError(_CHOOSE_A_MOVER)
        name_in_prompt = ""  # The heading above the pad names the mover already.
        return MovePad(self, [("dice", name_in_prompt)], self._make_move, purpose=self._purpose)

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field == "move":
            self.context.reply["reveal_outcomes"] = True

    def do_mover(self, key: str) -> None:
        """Choose the crew member who makes the next move."""
        crew.check_aboard(self.campaign, key)
        if not self.mover:
            self.forget("move")  # It may still be the Dying roll that took the last mover away.
        self.state["mover"] = key
        self.context.say(f"{display_names.crew(self.campaign)[key]} makes the move.")
        self.context.reply["reveal_outcomes"] = True

    def _make_move(self, rolls: list[Roll]) -> None:
        played = moves.make(
            self.campaign,
            self.mover,
            self._move.name,
            rolls[0],
            added=self.required("modifier", self._modifier_kind),
            when=self.context.when,
            named=self._preview.bonuses(),
        )
        apply_and_show(self, played)
        self.forget("modifier", "named")

    def view(self) -> Html:
        if not self.mover:
            return NOTHING
        outcomes = self._preview.outcomes(self.if_valid("modifier", self._modifier_kind))
        markup = '<div id="{}" tabindex="-1" data-next-outcomes>{}</div>'
        modifier = controls.stepper(self, "modifier")
        return join(
            controls.choices(self, "move", style="thirds unlabelled"),
            html('<div class="row trigger"><p>When {}.</p>{}</div>', self._move.when, modifier),
            self.modifier_picker().view(),
            self._preview.bonus_note(),
            html(markup, self.element_id("outcomes"), outcomes),
        )

    def dock(self) -> Html:
        """Draw the dice pad that stays at the foot of the window."""
        if not self.mover:
            return dock(html('<p class="next no-pad">{}</p>', _CHOOSE_A_MOVER))
        name = display_names.crew(self.campaign)[self.mover]
        heading = html('<p class="next"><bdi>{}</bdi>: <span>{}</span></p>', name, self._move.title)
        return dock(heading, self.dice().view())
