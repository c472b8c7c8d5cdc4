"""The form that adds characters and opponents to a fight, or saves opponents for later."""

from jteam import fields
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.fields import Line
from jteam.janus.group_fights.when_opponents_surrender import GIVES_UP
from jteam.play import condition, display_names, encounters, foes
from jteam.play.data_types_for_both_games import NAME
from jteam.play.facts import Played
from jteam.play.janus_data_types import Encounter, Foe
from jteam.play.records import Campaign, in_order, require
from jteam.screens.janus import encounter_odds
from jteam.screens.janus.surrender_dropdown import GivingUpSelect
from jteam.screens.layout import row_list, table_aid
from jteam.screens.record_editor import RecordEditor
from jteam.screens.screen import Screen
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_EXAMPLE = "Guard x2, Captain +2"
_MODIFIER = fields.modifier("Their modifier")
_FOES: Line[list[Foe]] = Line("Opponents", foes.parse, foes.show)
_MODIFIER_HINT = "Anyone typed without a modifier gets “Their modifier”."
_WHOSE_ODDS = "The odds count the characters who are picked, and anyone already fighting."
_ADVICE = "An opponent needs only a name and a modifier. Opponents kept for later start unhurt."


def _set_giving_up(campaign: Campaign, key: str, penalty: str) -> Played:
    return encounters.set_giving_up(campaign, key, int(penalty))


class FightSetup(PlayComponent):
    """The form that chooses which characters and opponents join a fight.

    Opponents can be typed in, or taken from an "encounter", which is a saved group of opponents.
    `state["edit"]` is the id of the encounter that is being edited.
    """

    fields = {"foes": _FOES, "modifier": _MODIFIER, "gives_up": GIVES_UP}

    def __init__(self, owner: Screen) -> None:
        super().__init__(owner, "setup")
        self._screen = owner
        self._is_under_way = bool(self.campaign["fighters"])

    # Components

    def kept(self, key: str) -> RecordEditor:
        """Return the form that edits the saved encounter with the id `key`.

        An encounter is a named group of opponents, saved for a later fight.
        """
        editor = RecordEditor(self, "kept:" + key, "encounters/" + key, key)
        encounter = require(self.campaign["encounters"], key)
        editor.bind("name", NAME, encounter["name"], encounters.rename)
        editor.bind("foes", _FOES, foes.show(encounter["foes"]), encounters.set_foes)
        editor.bind("gives_up", GIVES_UP, str(encounter.get("gives_up", 0)), _set_giving_up)
        return editor

    def giving_up(self) -> GivingUpSelect:
        return GivingUpSelect(self, "giving_up")

    def rows(self) -> PlayWidget:
        """Return the editable table of the opponents that the reader has typed, one to a row."""
        modifier = self.if_valid("modifier", _MODIFIER) or 0
        return self._foe_rows("rows", self, modifier, "Opponent")

    def kept_rows(self, key: str) -> PlayWidget:
        """Return the editable table of the opponents in the saved encounter with this id."""
        return self._foe_rows("kept_rows:" + key, self.kept(key), 0, "Kept opponent")

    def _foe_rows(self, name: str, form: PlayWidget, modifier: int, noun: str) -> PlayWidget:
        # This imports the parser for opponents, which is too slow to load as the screen starts.
        from jteam.screens.janus.foe_rows import FoeRows

        return FoeRows(self, name, form=form, default_modifier=modifier, row_noun=noun)

    # Who joins

    def _not_fighting(self) -> list[str]:
        """Return the ids of the saved characters who are not in the fight."""
        fighters = self.campaign["fighters"]
        return [key for key, _ in display_names.of_party(self.campaign) if key not in fighters]

    def _is_player(self, key: str) -> bool:
        return self.campaign["characters"][key]["side"] == "player"

    def _will_join(self, key: str) -> bool:
        # A tap on the character's name overrides the default.
        if "with." + key in self.state:
            return self.state["with." + key] == "yes"
        if self._is_under_way:
            return False
        # A new fight starts with every player who can act selected.
        return self._is_player(key) and not condition.out_of_action(self.campaign, key)

    def _joining(self) -> list[str]:
        return [key for key in self._not_fighting() if self._will_join(key)]

    def _typed_foes(self) -> list[Foe]:
        modifier = self.required("modifier", _MODIFIER)
        return self.required("foes", Line(_FOES.label, lambda line: foes.parse(line, modifier)))

    def _gives_up(self) -> int:
        return int(self.required("gives_up", GIVES_UP))

    # Actions

    def do_with(self, key: str) -> None:
        """Select or deselect the saved character with this id, for joining the fight."""
        require(self.campaign["characters"], key)
        self.state["with." + key] = "no" if self._will_join(key) else "yes"

    def _after_joining(self, played: Played) -> None:
        """After fighters join, empty and close the form, and move the focus to the fighters."""
        self.forget("with", "foes", "modifier", "adding", "open", "edit")
        self.context.reply["focus"] = self.element_id("sides")
        self.context.say(played.spoken())

    def do_bring(self) -> None:
        """Bring the chosen characters and the typed opponents into the fight."""
        joining = self._joining()
        kinds = self._typed_foes()
        seed = self.context.seed
        self._after_joining(self.do(encounters.bring_in, joining, kinds, seed, self._gives_up()))

    def do_start(self, key: str) -> None:
        """Bring the chosen characters and a saved group of opponents into the fight.

        `key` is the group's id.
        """
        self._after_joining(self.do(encounters.start, key, self._joining(), self.context.seed))

    def do_keep(self) -> None:
        """Save the selected and typed opponents as an encounter, a named group to fight later."""
        opponents = [key for key in self._joining() if not self._is_player(key)]
        kinds = self._typed_foes()
        played = self.do(encounters.keep, opponents, kinds, self.context.seed, self._gives_up())
        self.context.show_and_say(f"Kept: {played.facts[0].lines[0]}.")
        self.forget("foes", "modifier", *["with." + key for key in opponents])
        self.reveal(played.key)

    def do_delete(self, key: str) -> None:
        """Delete the encounter with this id, a group of opponents saved for a later fight."""
        self.context.show_and_say(
            f"{self.do(encounters.delete, key).label}: done. Undo brings it back."
        )

    # The odds

    def _typed_odds(self) -> tuple[Html, Html]:
        """Draw the odds of a fight against the opponents who are typed or selected in the form.

        Return (a one-line summary, the details). Both are empty if the form has no opponents, or is
        invalid.
        """
        joining = self._joining()
        if not self.text("foes") and all(map(self._is_player, joining)):
            return NOTHING, NOTHING
        try:
            group = (self.campaign, joining, self._typed_foes(), self._gives_up())
        except ValueError:
            return NOTHING, NOTHING
        main = encounter_odds.forecast_for(*group)
        varied = encounter_odds.forecast_for(*group, varies=True)
        return (
            encounter_odds.one_line(self.element_id("typed-odds"), main, comes_first=True),
            encounter_odds.details(self.element_id("typed-details"), varied),
        )

    def _kept_odds(self, key: str, joining: list[str]) -> tuple[Html, Html]:
        """Draw the odds of a fight against the saved group of opponents with the id `key`.

        `joining` has the ids of the characters selected to join the fight. Return (a one-line
        summary, the details). The details are empty unless the group's row is expanded.
        """
        kept = self.campaign["encounters"][key]
        keys = encounters.sheets_joining(self.campaign, kept, joining)
        group = (self.campaign, keys, kept["foes"], kept.get("gives_up", 0))
        is_open = self.state.get("edit") == key
        main = encounter_odds.forecast_for(*group)
        varied = encounter_odds.forecast_for(*group, varies=True) if is_open else None
        return (
            encounter_odds.one_line(self.element_id(key + "-odds"), main, comes_first=is_open),
            encounter_odds.details(self.element_id(key + "-details"), varied),
        )

    # Views

    def _encounter_form(self, key: str, odds_in_detail: Html) -> Html:
        editor = self.kept(key)
        return controls.unfolded(
            self,
            "edit",
            controls.text_field(editor, "name"),
            controls.text_area(editor, "foes", rows=1, enter="commit", label="Who is in it"),
            self.kept_rows(key).view(),
            controls.row(
                controls.select(editor, "gives_up", label="They give up"),
                controls.button("Delete", f"{self.route}delete|{key}", "danger"),
            ),
            odds_in_detail,
        )

    def _encounter_row(self, key: str, encounter: Encounter, joining: list[str]) -> Html:
        name = encounter["name"]
        description = encounters.describe(encounter, display_names.janus(self.campaign))
        label = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, description)
        verb = "Bring in" if self._is_under_way else "Fight"
        odds, odds_in_detail = self._kept_odds(key, joining)
        return html(
            '<li id="{}"><div class="person">{}{}</div>{}{}</li>',
            self.element_id(key),
            controls.fold(self, "edit", label, key),
            controls.button(verb, f"{self.route}start|{key}", style="apply", spoken=name),
            odds,
            self._encounter_form(key, odds_in_detail) if self.state.get("edit") == key else NOTHING,
        )

    def kept_encounters(self) -> Html:
        """Draw the list of saved groups of opponents, or nothing if there are none."""
        kept = in_order(self.campaign["encounters"])
        joining = self._joining() if kept else []
        rows = [self._encounter_row(key, encounter, joining) for key, encounter in kept]
        return join(row_list(rows), table_aid(_WHOSE_ODDS)) if rows else NOTHING

    def _character_chips(self) -> Html:
        """Draw a toggle for each saved character who could join."""
        if not self.campaign["characters"]:
            link = controls.link(self, "play/party/", "Party screen")
            return controls.hint("Characters saved on the ", link, " join by themselves.")
        shown, show_all_button = self._screen.first_rows(self._not_fighting())
        if not shown:
            return NOTHING
        name_of = display_names.janus(self.campaign)
        chips = [
            controls.toggle(name_of[key], f"{self.route}with|{key}", self._will_join(key))
            for key in shown
        ]
        return join(controls.group("Who joins the fight", controls.chips(chips)), show_all_button)

    def form(self) -> Html:
        bring_action = self.route + "bring"
        label = "Bring them in" if self._is_under_way else "Start the fight"
        odds, odds_in_detail = self._typed_odds()
        return join(
            self._character_chips(),
            controls.text_area(self, "foes", rows=1, example=_EXAMPLE, enter=bring_action),
            odds,
            self.rows().view() if self.text("foes") else NOTHING,
            controls.row(controls.stepper(self, "modifier"), controls.select(self, "gives_up")),
            controls.hint(_MODIFIER_HINT),
            controls.row(
                controls.button(label, bring_action, "primary"),
                controls.button("Keep for later", self.route + "keep"),
            ),
            odds_in_detail or table_aid(_ADVICE),
        )
