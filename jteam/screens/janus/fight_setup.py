"""Who comes into the fight: saved characters, opponents jotted down, or a kept encounter."""

from jteam import fields
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Line
from jteam.play import condition, encounters, foes, names
from jteam.play.common_records import NAME
from jteam.play.facts import Played
from jteam.play.janus_records import Encounter, Foe
from jteam.play.records import in_order, require
from jteam.screens.layout import row_list, table_aid
from jteam.screens.record_editor import RecordEditor
from jteam.screens.screen import Screen
from jteam.screens.widget import PlayComponent, PlayWidget

_EXAMPLE = "Guard x2, Captain +2"
_MODIFIER = fields.modifier("Their modifier")
_FOES: Line[list[Foe]] = Line("Opponents", foes.parse, foes.show)
_DEFAULT = "This is used for any opponent typed without a modifier."
_AID = "An opponent needs only a name and a modifier. Opponents kept for later start unhurt."


class FightSetup(PlayComponent):
    """`with.ID` says whether a saved character comes. At first, each player who can act does."""

    fields = {"foes": _FOES, "modifier": _MODIFIER}

    def __init__(self, owner: Screen) -> None:
        super().__init__(owner, "setup")
        self._screen, self._under_way = owner, bool(self.campaign["fighters"])

    def _bystanders(self) -> list[str]:
        campaign = self.campaign
        return [key for key, _ in names.of_party(campaign) if key not in campaign["fighters"]]

    def _is_player(self, key: str) -> bool:
        return self.campaign["characters"][key]["side"] == "player"

    def _comes(self, key: str) -> bool:
        if "with." + key in self.state:
            return self.state["with." + key] == "yes"
        able = not condition.out_of_action(self.campaign, key)
        return self._is_player(key) and able and not self._under_way

    def _coming(self) -> list[str]:
        return [key for key in self._bystanders() if self._comes(key)]

    def _foes(self) -> list[Foe]:
        modifier = self.required("modifier", _MODIFIER)
        return self.required("foes", Line(_FOES.label, lambda line: foes.parse(line, modifier)))

    def do_with(self, key: str) -> None:
        require(self.campaign["characters"], key)
        self.state["with." + key] = "no" if self._comes(key) else "yes"

    def _brought(self, played: Played) -> None:
        self.forget("with", "foes", "modifier", "adding", "open", "edit")
        self.context.reply["focus"] = self.element_id("sides")
        self.context.say(played.spoken())

    def do_bring(self) -> None:
        self._brought(self.do(encounters.bring_in, self._coming(), self._foes(), self.context.seed))

    def do_start(self, key: str) -> None:
        self._brought(self.do(encounters.start, key, self._coming(), self.context.seed))

    def do_keep(self) -> None:
        sheets = [key for key in self._coming() if not self._is_player(key)]
        kept = self.do(encounters.keep, sheets, self._foes(), self.context.seed)
        self.context.tell(f"Kept: {kept.facts[0].lines[0]}.")
        self.forget("foes", "modifier", *["with." + key for key in sheets])
        self.reveal(kept.key)

    def do_delete(self, key: str) -> None:
        self.context.tell(f"{self.do(encounters.delete, key).label}: done. Undo brings it back.")

    def kept(self, key: str) -> RecordEditor:
        editor = RecordEditor(self, "kept:" + key, "encounters/" + key, key)
        encounter = require(self.campaign["encounters"], key)
        editor.bind("name", NAME, encounter["name"], encounters.rename)
        editor.bind("foes", _FOES, foes.show(encounter["foes"]), encounters.set_foes)
        return editor

    def rows(self) -> PlayWidget:
        from jteam.screens.janus.foe_rows import FoeRows  # loaded on demand

        return FoeRows(self, "rows", self, self.if_valid("modifier", _MODIFIER) or 0, "Opponent")

    def kept_rows(self, key: str) -> PlayWidget:
        from jteam.screens.janus.foe_rows import FoeRows  # loaded on demand

        return FoeRows(self, "kept_rows:" + key, self.kept(key), 0, "Kept opponent")

    def _editing(self, key: str) -> Html:
        editor, delete = self.kept(key), f"{self.route}delete|{key}"
        form = [
            controls.text_field(editor, "name"),
            controls.text_area(editor, "foes", 1, enter="commit", label="Who is in it"),
            self.kept_rows(key).view(),
        ]
        return controls.unfolded(self, "edit", form, controls.button("Delete", delete, "danger"))

    def _kept_row(self, key: str, encounter: Encounter) -> Html:
        name, holds = (
            encounter["name"],
            foes.describe_encounter(encounter, names.janus(self.campaign)),
        )
        label = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, holds)
        verb = "Bring in" if self._under_way else "Fight"
        start = controls.button(verb, f"{self.route}start|{key}", "apply", name)
        opened = self.state.get("edit") == key and self._editing(key)
        parts = self.element_id(key), controls.fold(self, "edit", label, key), start, opened
        return html('<li id="{}"><div class="person">{}{}</div>{}</li>', *parts)

    def kept_list(self) -> object:
        kept = in_order(self.campaign["encounters"])
        return kept and row_list([self._kept_row(*each) for each in kept])

    def _saved(self) -> object:
        if not self.campaign["characters"]:
            party = controls.link(self, "play/party/", "Party screen")
            return controls.hint("Characters saved on the ", party, " join by themselves.")
        shown, more = self._screen.first_rows(self._bystanders())
        called = names.janus(self.campaign)
        chips = [controls.toggle(called[k], f"{self.route}with|{k}", self._comes(k)) for k in shown]
        return chips and [
            controls.group("Who joins the fight", html('<div class="chips">{}</div>', chips)),
            more,
        ]

    def form(self) -> object:
        bring, label = (
            self.route + "bring",
            "Bring them in" if self._under_way else "Start the fight",
        )
        line = controls.text_area(self, "foes", 1, _EXAMPLE, bring)
        rows = self.rows().view() if self.text("foes") else None
        keep = controls.button("Keep for later", self.route + "keep")
        return [
            self._saved(),
            [line, rows, controls.stepper(self, "modifier", caption=_DEFAULT)],
            [controls.row(controls.button(label, bring, "primary"), keep), table_aid(_AID)],
        ]
