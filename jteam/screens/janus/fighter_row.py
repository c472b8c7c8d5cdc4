"""One fighter's row, and what opens beneath it: how they fight, or their wounds."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.book.track_strip import track_strip
from jteam.caching import cached
from jteam.janus import wounds
from jteam.janus.controls import tracks
from jteam.janus.controls.poles import MANY, USUAL_POLES, Poles, unbroken
from jteam.janus.fields import CALL, MODIFIER, WOUNDS
from jteam.janus.stats import PAIRS
from jteam.janus.wording import describe_condition, disabled_by
from jteam.play import condition, encounters, fight, house_lookup, names, pairs, party
from jteam.play.common_records import ID, NAME, Role
from jteam.play.records import require
from jteam.screens import rule_links
from jteam.screens.layout import table_aid
from jteam.screens.modifier_picker import modifier_chips
from jteam.screens.record_editor import RecordEditor
from jteam.screens.skill_select import skill_select
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.working import Term, Working

_TO_FALL = tuple(range(1, wounds.PYRAMID.index(wounds.INCAPACITATED) + 2))
_CALL = "call_"
_BY_HAND = "What is added by hand lasts for this fight. A call and a skill stay the usual ones."


@cached
def _call_button(key: str, name: str, modifiers: str, call: str, opened: bool) -> Html:
    markup = '<span class="unseen">{}’s call: </span><small>{}</small> <b>{}</b>'
    attack, slash, defence = modifiers.partition("/")
    face = html(markup, name, unbroken(call), html("{}<wbr>{}", attack + slash, defence))
    return controls.fold_button("open", face, _CALL + key, "cell call", opened)


@cached
def _wounds_button(key: str, name: str, boxes: int, levels: int, opened: bool) -> Html:
    state = words.capital(disabled_by(boxes, levels)) or describe_condition(boxes, levels)
    markup = '<span class="unseen">{}’s wounds: </span>{}<small>{}</small>'
    face = html(markup, name, track_strip(_TO_FALL, 5, boxes, 0), state)
    return controls.fold_button("open", face, key, "cell wounds", opened)


class FighterRow(PlayComponent):
    fields = {"many": MANY}

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "fighter:" + key)
        self._key, self._fighter = key, require(self.campaign["fighters"], key)
        self._sheet = self.campaign["characters"].get(key)
        self._alike = self._fighter["attack"] == self._fighter["defence"]

    def editor(self) -> RecordEditor:
        editor = RecordEditor(self, "editor", "fighters/" + self._key, self._key)
        boxes, _ = condition.wounds_and_fatigue(self.campaign, self._key)
        editor.bind("wounds", WOUNDS, str(boxes), party.set_wounds)
        if "name" in self._fighter:
            editor.bind("name", NAME, self._fighter["name"], fight.rename)
        return editor

    def stance(self, use: fight.Use) -> RecordEditor:
        editor = RecordEditor(self, "stance:" + use, f"fighters/{self._key}/{use}", self._key)
        chosen = self._fighter["defence" if use == "defence" else "attack"]
        editor.bind("call", CALL, chosen["call"], fight.set_call, use)
        editor.bind("skill", ID, chosen["skill"], fight.set_skill, use)
        editor.bind(
            "modifier", MODIFIER, MODIFIER.show(chosen["modifier"]), fight.set_modifier, use
        )
        return editor

    def poles(self, use: fight.Use) -> Poles:
        most = len(PAIRS) if self.text("many." + self._key) == "yes" else USUAL_POLES
        return Poles(self, "poles:" + use, self.stance(use), "call", True, most)

    def _is_split(self) -> bool:
        return not self._alike or self.state.get("split") == self._key

    def do_split(self) -> None:
        if not self._alike:
            self.do(fight.defend_alike, self._key)
        self.state["split"] = "" if self._is_split() else self._key

    def do_named(self, modifier: str) -> None:
        self.do(
            fight.give_named, self._key, modifier, modifier not in self._fighter.get("named", [])
        )

    def do_sit(self) -> None:
        self.do(pairs.sit_out, self._key, not self._fighter.get("waits"))

    def do_turn(self) -> None:
        self.context.tell(self.do(fight.change_sides, self._key).label + ".")
        self.forget("open")

    def do_keep(self) -> None:
        self.context.tell(self.do(encounters.keep_fighter, self._key, self.context.seed).spoken())

    def do_leave(self) -> None:
        self.context.tell(self.do(fight.leave, self._key).label + ".")

    def _in_words(self, role: Role) -> str:
        chosen = self._fighter[role]
        skill = self._sheet and self._sheet["skills"].get(chosen["skill"])
        return chosen["call"] + (f", {skill['name']}" if skill else "")

    def summary(self) -> tuple[str, str]:
        """What they roll at, wounds and all, and their call. Each has the defence if it differs."""
        penalty = wounds.penalty(condition.wounds_and_fatigue(self.campaign, self._key)[0])
        stances = [fight.stance(self.campaign, self._key, role) for role in fight.ROLES]
        totals = [stance.total + penalty for stance in stances]
        calls = ["Attack and defence"]
        if self._sheet:
            calls = [self._in_words(role) for role in fight.ROLES]
        named = sorted({t.label for stance in stances for t in stance.terms if t.kind == "house"})
        call = calls[0] + f"; defends {calls[-1]}" * (calls[0] != calls[-1])
        call += f", with {', '.join(named)}" * bool(named)
        return "/".join(map(words.signed, totals[: len(set(totals))])), call

    def _working(self, role: Role, stance: Working) -> object:
        boxes, _ = condition.wounds_and_fatigue(self.campaign, self._key)
        hurt = (Term("Wounds", wounds.penalty(boxes)),) * bool(boxes)
        return answers.working(Working(stance.terms + hurt), words.capital(role), True)

    def _stance_controls(self, use: fight.Use) -> object:
        editor, title = self.stance(use), "attack and defence" if use == "both" else use
        roles = [role for role in fight.ROLES if use in (role, "both")]
        stances = [fight.stance(self.campaign, self._key, role) for role in roles]
        shown = stances if stances[0] != stances[-1] else stances[:1]
        working = [self._working(role, stance) for role, stance in zip(roles, shown)]
        if not self._sheet:
            return controls.row(controls.stepper(editor, "modifier", words.capital(title)), working)
        by_hand = controls.stepper(editor, "modifier", f"Adjust {title}")
        chosen = controls.row(skill_select(editor, "skill", self._sheet), by_hand)
        return [self.poles(use).picker("Call for " + title), chosen, working]

    def _stances(self) -> object:
        uses: tuple[fight.Use, ...] = fight.ROLES if self._is_split() else ("both",)
        split = controls.toggle("Defends differently", self.route + "split", self._is_split())
        many = self._sheet and controls.checkbox(self, "many." + self._key)
        offered = [
            each
            for each in house_lookup.offered_modifiers(self.campaign, "janus")
            if each[1]["to"] != "checks"
        ]
        named = modifier_chips(offered, self.route + "named", self._fighter.get("named", []))
        foot = [named, many, controls.row(split, rule_links.link(self, "modifier"))]
        return [
            [self._stance_controls(use) for use in uses],
            foot,
            self._sheet and table_aid(_BY_HAND),
        ]

    def _details(self) -> object:
        editor, sheetless = self.editor(), "name" in self._fighter
        buttons = [
            controls.toggle("Sits out", self.route + "sit", self._fighter.get("waits")),
            controls.button("Change sides", self.route + "turn"),
            sheetless and controls.button("Keep for later", self.route + "keep"),
            controls.button("Leave the fight", self.route + "leave", "danger"),
        ]
        name = sheetless and controls.text_field(editor, "name")
        return [tracks.pyramid(editor, "wounds"), name, controls.row(buttons)]

    def view_with(self, foes: object) -> Html:
        """`foes` says whom they face."""
        key, name, opened = self._key, names.janus(self.campaign)[self._key], self.state.get("open")
        boxes, levels = condition.wounds_and_fatigue(self.campaign, key)
        able, (modifiers, call) = not disabled_by(boxes, levels), self.summary()
        face = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, foes)
        cells = [
            controls.toggle(face, "dock/pick|" + key, self.state.get("picked") == key, "cell who"),
            _call_button(key, name, modifiers if able else "", call, opened == _CALL + key),
            _wounds_button(key, name, boxes, levels, opened == key),
        ]
        below = self._stances() if opened == _CALL + key else opened == key and self._details()
        unfolded = below and controls.unfolded(self, "open", below)
        markup = '<li id="{}"><div class="cells {}">{}</div>{}</li>'
        return html(markup, self.element_id(key), not able and "down", cells, unfolded)
