"""A fight of any size, as pairings that each keep their own initiative."""

from jteam import fields, words
from jteam.fields import Text
from jteam.saves import document, fight
from jteam.widgets import controls, dice_pad, tracks
from jteam.widgets.html import Html, html
from jteam.widgets.janus import sheets
from jteam.widgets.play import sheet_view
from jteam.widgets.play.pairing import Pairing
from jteam.widgets.play.screen import Screen, at, panel, table_aid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record


class FightScreen(Screen):
    title = "Fight"
    fields = {
        "name": document.NAME,
        "modifier": fields.modifier(),
        "first": Text("First", 32),
        "second": Text("Second", 32),
        "dice": dice_pad.DICE,
    }

    def do_join(self, key: str) -> None:
        fight.join(self.context.draft, key)
        self.context.say(self.context.draft.label)

    def do_join_all(self) -> None:
        for key, _ in self._bystanders():
            fight.join(self.context.draft, key)
        self.context.draft.label = "Everyone joins the fight"
        self.context.say(self.context.draft.label)

    def do_add(self) -> None:
        fight.join_ad_hoc(self.context.draft, self.need("name"), self.need("modifier"))
        self.forget("name")
        self.context.say(self.context.draft.label)

    def do_leave(self, key: str) -> None:
        fight.leave(self.context.draft, key)
        self.context.say(self.context.draft.label)

    def do_end(self) -> None:
        draft = self.context.draft
        draft.save = document.changed(draft.save, fighters={}, pairings={})
        draft.log("End the fight")
        self.forget("dice", "first", "second")
        self.context.tell("The fight is over. Wounds stay on the sheets.")

    def do_pair(self, kind: str) -> None:
        first, second = self._to_pair()
        key = fight.pair(self.context.draft, first, second, kind == "single")
        self.forget("first", "second")
        self.context.say(self.context.draft.label)
        self.context.focus(self.element_id(key))

    def do_part(self, key: str) -> None:
        Pairing(self, key).part()

    def do_round(self, key: str) -> None:
        Pairing(self, key).play_round()

    def do_roll(self, key: str) -> None:
        Pairing(self, key).play_step()

    def do_dice(self, number: str, key: str) -> None:
        Pairing(self, key).enter(number)

    def do_clear(self, key: str) -> None:
        Pairing(self, key).pad().clear()

    def subject(self, path: tuple[str, ...]) -> str:
        self.context.draft.get(path[0], path[1])
        if path[0] == "pairings":
            return Pairing(self, path[1]).title
        name = fight.person(self.save, path[1])["name"]
        return f"{name}’s {path[2]}" if path[2] in ("attack", "defence") else str(name)

    def edited(self, path: tuple[str, ...], before: "Any", after: "Any") -> list[str]:
        if path[-1] == "holder":
            self.context.draft.put(path[:2] + ("opening",), None)
        return []

    def do_set(self, field: str, text: str) -> None:
        if field.endswith("/call") and not text:
            raise ValueError("Keep at least one pole: tap the new one first.")
        super().do_set(field, text)

    def _bystanders(self) -> "list[tuple[str, Record]]":
        everyone = document.in_order(self.save["characters"])
        return [pair for pair in everyone if pair[0] not in self.save["fighters"]]

    def _to_pair(self) -> tuple[str, str]:
        """The referee's picks; until then, the first who is free and a likely foe."""
        keys = [key for key, _ in document.in_order(self.save["fighters"])]
        if len(keys) < 2:
            raise ValueError("It takes two fighters.")
        able = [key for key in keys if not fight.out_of_action(self.save, key)]
        busy = [
            pairing[side]
            for pairing in self.save["pairings"].values()
            if not pairing["single"] and pairing["a"] in able and pairing["b"] in able
            for side in "ab"
        ]
        likely = [key for key in able if key not in busy] + able + keys
        first = self.text("first") if self.text("first") in keys else likely[0]
        if self.text("second") in keys:
            return first, self.text("second")
        side = fight.person(self.save, first).get("side", "opponent")
        foes = [
            k
            for k in likely
            if k in able and fight.person(self.save, k).get("side", "opponent") != side
        ]
        return first, (foes or [key for key in likely if key != first])[0]

    def _stance(self, key: str, which: str) -> object:
        sheet = self.save["characters"].get(key)
        total = words.signed(fight.stance(self.save, key, which, self.context.rulings).total)
        modifier = at("fighters", key, which, "modifier")
        if not sheet:
            return controls.stepper(self, modifier, words.capital(which))
        return [
            controls.poles(
                self, at("fighters", key, which, "call"), f"{words.capital(which)}: {total}"
            ),
            controls.row(
                sheets.skill_select(self, at("fighters", key, which, "skill"), sheet),
                controls.stepper(self, modifier, f"Adjust {which} by hand"),
            ),
        ]

    def _fighter(self, key: str) -> Html:
        person = fight.person(self.save, key)
        opened = self.state.get("open") == key and html(
            '<div class="sheet">{}{}{}<h3>Wounds</h3>{}{}</div>',
            key not in self.save["characters"]
            and controls.text_field(self, at("fighters", key, "name")),
            self._stance(key, "attack"),
            self._stance(key, "defence"),
            tracks.pyramid(self, at(*fight.home(self.save, key) + ("wounds",))),
            controls.button("Leave the fight", f"leave|{key}", "danger"),
        )
        return self.row(key, sheet_view.heading(person), None, opened)

    def _pairing_form(self) -> Html:
        keys = [key for key, _ in document.in_order(self.save["fighters"])]
        options = [(key, fight.person(self.save, key)["name"]) for key in keys]
        first, second = self._to_pair()
        return panel(
            "Pair two fighters",
            controls.row(
                controls.select(self, "first", options, chosen=first),
                controls.select(self, "second", options, chosen=second),
            ),
            controls.row(
                controls.button("Pair them", "pair|both", "primary"),
                controls.button("Single attack", "pair|single"),
            ),
            table_aid(
                "The rules cover two fighters, so a bigger fight is played as pairs."
                " In a single attack the first strikes and the second does not answer."
            ),
        )

    def _add_panel(self) -> Html:
        bystanders = self._bystanders()
        shown, more = self.first_rows(bystanders)
        chips = [controls.button(sheet["name"], f"join|{key}", "", "joins") for key, sheet in shown]
        if len(bystanders) > 1:
            chips.append(controls.button("Add them all", "join_all", "apply"))
        party = controls.link(self, "play/party/", "Party screen")
        return panel(
            "Bring in fighters",
            html('<div class="chips">{}</div>{}', chips, more)
            if self.save["characters"]
            else controls.hint("Characters saved on the ", party, " join with one tap."),
            controls.text_field(self, "name", enter="add"),
            controls.row(controls.stepper(self, "modifier"), controls.button("Add fighter", "add")),
            self.import_offer(),
        )

    def body(self) -> object:
        fighters = document.in_order(self.save["fighters"])
        roster = bool(fighters) and panel(
            "Fighters",
            controls.hint("Tap a fighter to set their calls, skills and wounds."),
            html('<ul class="people">{}</ul>', [self._fighter(key) for key, _ in fighters]),
            controls.button("End the fight", "end", "danger"),
        )
        pairings = [
            Pairing(self, key).view() for key, _ in document.in_order(self.save["pairings"])
        ]
        return [pairings, len(fighters) > 1 and self._pairing_form(), roster, self._add_panel()]
