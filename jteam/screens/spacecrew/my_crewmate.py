"""A Space Crew player's own page."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.fields import Number
from jteam.play import crew, move_lookup, moves
from jteam.play.facts import as_answers
from jteam.screens.gear_editor import GearEditor
from jteam.screens.layout import columns, dice_preference, folded_panel, panel, untitled_panel
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.player_page import PlayerPage
from jteam.screens.record_editor import RecordEditor
from jteam.screens.sheet_gear import gear_fold
from jteam.screens.spacecrew import member_sheet as member
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.spacecrew.move_results import MoveResults, settle
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.spacecrew.controls.rolling import MovePad
from jteam.spacecrew.moves import CREW_SIZE

_OTHERS = Number("Others on the job", 0, limits.MODIFIER)


class OwnMove(PlayComponent):
    """One tap rolls it. But this device may not know the crew, so a job first asks its size."""

    fields = {"others": _OTHERS}

    def __init__(self, owner: PlayWidget, key: str, name: str) -> None:
        super().__init__(owner, "move:" + name)
        self._key, self._move = key, move_lookup.move(self.campaign, name)
        self._card = MovePreview(self, key, self._move)
        self._adds = self._move.adds(self.context.rulings)

    def text(self, field: str) -> str:
        return self.state.get(field, str(moves.modifier(self.campaign, self._key, self._move.name)))

    def _modifier(self) -> int | None:
        if self._adds == CREW_SIZE:
            return self.if_valid("others", _OTHERS)
        return moves.modifier(self.campaign, self._key, self._move.name)

    def dice(self) -> DicePad:
        pad = MovePad(self, [("dice", "")], self._make, self._move.name)
        pad.repeats = False
        return pad

    def _make(self, rolls: list[Roll]) -> None:
        added = self.required("others", _OTHERS) if self._adds == CREW_SIZE else None
        name, when = self._move.name, self.context.when
        settle(
            self,
            moves.make(
                self.campaign,
                self._key,
                name,
                rolls[0],
                added,
                when,
                self._card.named(),
                away_from_mc=True,
            ),
        )
        self.forget("pad", "named")

    def do_tap(self) -> None:
        moves.check_may_move(self.campaign, self._key)
        if self._adds == CREW_SIZE or self.context.event.get("real_dice"):
            self.do_fold("pad", self._move.name)
        else:
            self.dice().do_roll()

    def button(self) -> Html:
        move, added = self._move, words.signed(self._card.total(self._modifier() or 0))
        adds = words.capital(self._adds) + f" {added}" * (self._adds != CREW_SIZE)
        face = html("<b>{}</b> <small>{}</small>", move.title, adds)
        return controls.button(face, self.route + "tap", "move")

    def pad(self) -> Html:
        markup = '<p class="called"><b>{}</b> <small>When {}.</small></p>'
        trigger = html(markup, self._move.title, self._move.when)
        size = self._adds == CREW_SIZE and controls.stepper(self, "others")
        shown = [self._card.counted(), self._card.outcomes(self._modifier())]
        return controls.unfolded(
            self, "pad", controls.row(trigger, size), shown, self.dice().view()
        )


class MyCrewmate(PlayerPage):
    title = "My crewmate"
    collection, referee_screen, referee = "crew", "crew", "MC"
    what_is_sent = (
        "The link carries your sheet, your rolls, and whatever your moves have left for the MC"
        " to mark on the ship or the rest of the crew."
    )

    def move(self, name: str) -> OwnMove:
        return OwnMove(self, self.key, name)

    def modifier_picker(self) -> ModifierPicker:
        return ModifierPicker(self, "spacecrew")

    def gear(self, key: str) -> PlayWidget:
        return GearEditor(self, key)

    def results(self) -> MoveResults:
        return MoveResults(self, self.key)

    def member(self, key: str) -> RecordEditor:
        return member.editor(self, key)

    def last_roll_phrases(self) -> list[str]:
        told = []
        for each in self.results().latest():
            told += [each["title"]] + each["lines"] + as_answers(each.get("says", ()))
        return told

    def _moves(self) -> object:
        self.keep_for(self.key, "named")
        every = [each.name for each in move_lookup.moves(self.campaign)]
        buttons = [self.move(name).button() for name in every]
        opened = self.state.get("pad") in every and self.move(self.state["pad"]).pad()
        return [
            self.modifier_picker().view(),
            dice_preference("Tap one to roll it."),
            html('<div class="own-moves">{}</div>', buttons),
            opened,
        ]

    def sheet_panels(self) -> object:
        sheet, editor, after = (
            self.campaign["crew"][self.key],
            self.member(self.key),
            self.results(),
        )
        gone = sheet["gone"] and controls.notice("You are gone, and make no move.")
        copy = after.latest() and controls.button("Copy for chat", "copy")
        rolling = untitled_panel(
            "Moves", gone or (not after.must_choose() and self._moves()), after.view_with(copy)
        )
        heading = self.heading(sheet["name"], member.at_a_glance(sheet))
        stats = html('<p class="stat-line">{}</p>', crew.stat_line(sheet))
        rest = [
            untitled_panel("Your notes", controls.text_area(editor, "notes", 3)),
            folded_panel(self, "edit", "Name and stats", lambda: member.editing(editor, "gone")),
        ]
        return columns(
            [heading, rolling],
            panel(
                "Tracks and credit", member.counts(editor), gear_fold(self, self.key, sheet), stats
            ),
            rest,
        )

    def print_view(self, which: str) -> object:
        return member.on_paper(self.campaign["crew"].get(self.key))
