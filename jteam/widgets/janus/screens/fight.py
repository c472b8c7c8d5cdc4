"""A fight of any size, as pairings that each keep their own initiative."""

from jteam import words
from jteam.play import condition, fight, names, party
from jteam.play.records import CALL, ID, MODIFIER, NAME, WOUNDS, Role, found, in_order
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.janus import tracks
from jteam.widgets.janus.screens.pairing import PairingCard
from jteam.widgets.janus.sheets import Poles, skill_select
from jteam.widgets.screens.editor import Editor
from jteam.widgets.screens.screen import Screen, panel, people, table_aid
from jteam.widgets.widget import Component, Widget

_PAIRS_AID = (
    "The rules cover two fighters, so a bigger fight is played as pairs."
    " In a single attack the first strikes and the second does not answer."
)


class FighterSheet(Component):
    """A fighter's calls, skills, modifiers and wounds."""

    def __init__(self, owner: Widget, key: str) -> None:
        super().__init__(owner, "fighter:" + key)
        self._key, self._fighter = key, found(self.campaign["fighters"], key)

    def editor(self) -> Editor:
        editor = Editor(self, "editor", "fighters/" + self._key, self._key)
        boxes, _ = condition.marks(self.campaign, self._key)
        editor.bind("wounds", WOUNDS, str(boxes), party.set_wounds)
        if "name" in self._fighter:
            editor.bind("name", NAME, self._fighter["name"], fight.rename)
        return editor

    def stance(self, role: Role) -> Editor:
        editor = Editor(self, "stance:" + role, f"fighters/{self._key}/{role}", self._key)
        chosen = self._fighter[role]
        editor.bind("call", CALL, chosen["call"], fight.set_call, role)
        editor.bind("skill", ID, chosen["skill"], fight.set_skill, role)
        modifier = MODIFIER.show(chosen["modifier"])
        editor.bind("modifier", MODIFIER, modifier, fight.set_modifier, role)
        return editor

    def poles(self, role: Role) -> Poles:
        return Poles(self, "poles:" + role, self.stance(role), "call", keep_one=True)

    def _stance_controls(self, role: Role) -> object:
        sheet, editor = self.campaign["characters"].get(self._key), self.stance(role)
        if not sheet:
            return controls.stepper(editor, "modifier", words.capital(role))
        total = words.signed(fight.stance(self.campaign, self._key, role).total)
        by_hand = controls.stepper(editor, "modifier", f"Adjust {role} by hand")
        poles = self.poles(role).picker(f"{words.capital(role)}: {total}")
        return [poles, controls.row(skill_select(editor, "skill", sheet), by_hand)]

    def view(self) -> Html:
        name = "name" in self._fighter and controls.text_field(self.editor(), "name")
        stances = [self._stance_controls(role) for role in fight.ROLES]
        leave = controls.button("Leave the fight", f"leave|{self._key}", "danger")
        below = [tracks.pyramid(self.editor(), "wounds"), leave]
        return html('<div class="sheet">{}{}<h3>Wounds</h3>{}</div>', name, stances, below)


class Fight(Screen):
    title = "Fight"
    fields = {"name": NAME, "modifier": MODIFIER, "first": ID, "second": ID}

    def pairing(self, key: str) -> PairingCard:
        return PairingCard(self, key)

    def fighter(self, key: str) -> FighterSheet:
        return FighterSheet(self, key)

    def text(self, field: str) -> str:
        """`first` and `second` are the referee's picks, and until then a likely pair."""
        campaign, text = self.campaign, super().text(field)
        if field in ("first", "second") and text not in fight.able(campaign):
            likely = fight.likely_pair(campaign, super().text("first")) or ("", "")
            return likely[field == "second"]
        return text

    def _bystanders(self) -> list[str]:
        campaign = self.campaign
        return [key for key, _ in names.of_party(campaign) if key not in campaign["fighters"]]

    def do_join(self, *keys: str) -> None:
        self.do(fight.join, *keys or self._bystanders())

    def do_add(self) -> None:
        name, modifier = self.required("name", NAME), self.required("modifier", MODIFIER)
        self.do(fight.add_fighter, name, modifier, self.context.seed)
        self.forget("name")

    def do_leave(self, key: str) -> None:
        self.do(fight.leave, key)

    def do_end(self) -> None:
        self.do(fight.end)
        self.context.tell("The fight is over. Wounds stay on the sheets.")
        self.forget("dice", "for", "first", "second", "pad")

    def do_pair(self, kind: str) -> None:
        first, second = self.text("first"), self.text("second")
        key = self.do(fight.pair, first, second, kind == "single").key
        self.forget("first", "second", "dice." + key)
        self.context.reply["focus"] = self.element_id(key)

    def _pairing_form(self) -> object:
        called = names.janus(self.campaign)
        options = [(key, called[key]) for key in fight.able(self.campaign)]
        both = controls.button("Pair them", "pair|both", "primary")
        picks = [controls.select(self, f, options, words.capital(f)) for f in ("first", "second")]
        buttons = controls.row(both, controls.button("Single attack", "pair|single"))
        form = [controls.row(picks), buttons, table_aid(_PAIRS_AID)]
        return len(options) > 1 and panel("Pair two fighters", form)

    def _fighters_panel(self) -> Html:
        campaign, called, rows = self.campaign, names.janus(self.campaign), []
        for key, _ in in_order(campaign["fighters"]):
            opened = self.state.get("open") == key and self.fighter(key).view()
            state = condition.described(*condition.marks(campaign, key))
            rows.append(self.row(key, called[key], state, None, opened))
        advice = controls.hint("Tap a fighter to set their calls, skills and wounds.")
        end = controls.button("End the fight", "end", "danger")
        return panel("Fighters", advice, people(rows), end)

    def _add_panel(self) -> Html:
        bystanders, called = self._bystanders(), names.janus(self.campaign)
        shown, more = self.first_rows(bystanders)
        chips = [controls.button(called[key], f"join|{key}", "", "joins") for key in shown]
        everyone = len(bystanders) > 1 and controls.button("Add them all", "join", "apply")
        saved = html('<div class="chips">{}{}</div>{}', chips, everyone, more)
        if not self.campaign["characters"]:
            party_screen = controls.link(self, "play/party/", "Party screen")
            saved = controls.hint("Characters saved on the ", party_screen, " join with one tap.")
        name = controls.text_field(self, "name", enter="add")
        add = [controls.stepper(self, "modifier"), controls.button("Add fighter", "add")]
        return panel("Bring in fighters", saved, name, controls.row(add), self.import_offer())

    def body(self) -> object:
        pairings = [self.pairing(key).view() for key, _ in in_order(self.campaign["pairings"])]
        fighters = bool(self.campaign["fighters"]) and self._fighters_panel()
        return [pairings, self._pairing_form(), fighters, self._add_panel()]
