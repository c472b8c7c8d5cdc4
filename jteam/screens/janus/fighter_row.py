"""One fighter's row on the Fight screen, which expands to edit their rolls or their wounds."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.caching import cached
from jteam.janus import wounds
from jteam.janus.controls import wound_and_fatigue_boxes
from jteam.janus.controls.pole_buttons import MANY, USUAL_POLES, Poles, unbroken
from jteam.janus.group_fights.when_opponents_surrender import GIVES_UP
from jteam.janus.input_fields import CALL, MODIFIER, WOUNDS
from jteam.janus.modifier_and_wound_wording import describe_condition, disabled_by
from jteam.janus.stats import PAIRS
from jteam.play import condition, display_names, encounters, fight, house_rule_lookup, pairs, party
from jteam.play.data_types_for_both_games import ID, NAME, Role
from jteam.play.facts import Played
from jteam.play.records import Campaign, require
from jteam.screens import rule_links
from jteam.screens.janus.miniature_wound_pyramid import wound_strip
from jteam.screens.layout import table_aid
from jteam.screens.modifier_picker import modifier_chips
from jteam.screens.record_editor import RecordEditor
from jteam.screens.skill_select import skill_select
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.working import Term, Working

_CALL_PREFIX = "call_"
"""The state's `open` is this and a fighter's id for their call, or the id alone for wounds."""

_WHAT_LASTS = "What is added by hand lasts for this fight. A call and a skill stay the usual ones."


@cached
def _call_button(key: str, name: str, modifiers: str, call: str, is_open: bool) -> Html:
    """Draw a button that shows the stats and modifiers that a fighter rolls with.

    Tapping it opens the controls that change them.
    """
    attack, slash, defence = modifiers.partition("/")
    markup = '<span class="unseen">{}’s call: </span><small>{}</small> <b>{}<wbr>{}</b>'
    label = html(markup, name, unbroken(call), attack + slash, defence)
    return controls.fold_button("open", label, _CALL_PREFIX + key, "cell call", is_open)


@cached
def _wounds_button(key: str, name: str, boxes: int, levels: int, is_open: bool) -> Html:
    """Draw a button with a small picture of a fighter's wounds.

    Tapping the button shows or hides the controls that edit those wounds.
    """
    health = words.capital(disabled_by(boxes, levels)) or describe_condition(boxes, levels)
    picture = wound_strip(boxes)
    markup = '<span class="unseen">{}’s wounds: </span>{}<small>{}</small>'
    label = html(markup, name, picture, health)
    return controls.fold_button("open", label, key, "cell wounds", is_open)


def _set_giving_up(campaign: Campaign, key: str, penalty: str) -> Played:
    return fight.set_giving_up(campaign, key, int(penalty))


class FighterRow(PlayComponent):
    """One fighter's row on the Fight screen: their name, the stats they roll, and their wounds.

    A "stance" is the stats, skill and modifier that a fighter rolls with. Each fighter has one for
    attack and one for defence. Normally a single set of controls changes both.
    """

    fields = {"many": MANY}

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "fighter:" + key)
        self._key = key
        self._fighter = require(self.campaign["fighters"], key)
        # An opponent who was typed in for this fight has no sheet.
        self._sheet = self.campaign["characters"].get(key)
        self._has_own_name = "name" in self._fighter
        self._stances_differ = self._fighter["attack"] != self._fighter["defence"]

    # Components

    def editor(self) -> RecordEditor:
        """Return the form that edits this fighter's wounds and when they give up.

        If the fighter has no character sheet, the form edits their name too.
        """
        editor = RecordEditor(self, "editor", "fighters/" + self._key, self._key)
        editor.bind("wounds", WOUNDS, str(self._wound_boxes()), party.set_wounds)
        editor.bind("gives_up", GIVES_UP, str(self._fighter.get("gives_up", 0)), _set_giving_up)
        if self._has_own_name:
            editor.bind("name", NAME, self._fighter["name"], fight.rename)
        return editor

    def stance(self, use: fight.Use) -> RecordEditor:
        """Return the editor for the stats, skill and modifier that this fighter rolls with.

        `use` says which rolls it changes: "attack", "defence" or "both".
        """
        editor = RecordEditor(self, "stance:" + use, f"fighters/{self._key}/{use}", self._key)
        stance = self._fighter["defence" if use == "defence" else "attack"]
        modifier = MODIFIER.show(stance["modifier"])
        editor.bind("call", CALL, stance["call"], fight.set_call, use)
        editor.bind("skill", ID, stance["skill"], fight.set_skill, use)
        editor.bind("modifier", MODIFIER, modifier, fight.set_modifier, use)
        return editor

    def poles(self, use: fight.Use) -> Poles:
        most = len(PAIRS) if self.text("many." + self._key) == "yes" else USUAL_POLES
        return Poles(self, "poles:" + use, self.stance(use), "call", keep_one=True, most=most)

    # Actions

    def _is_split(self) -> bool:
        """Whether attack and defence each have controls of their own."""
        return self._stances_differ or self.state.get("split") == self._key

    def do_split(self) -> None:
        """Switch between one set of controls for attack and defence, and a separate set for each.

        Going back to one set gives the defence the same stats, skill and modifier as the attack.
        """
        if self._stances_differ:
            self.do(fight.defend_alike, self._key)
        self.state["split"] = "" if self._is_split() else self._key

    def do_named(self, modifier_key: str) -> None:
        """Turn a house-rule modifier, such as "Cover +1", on or off for this fighter."""
        has_it = modifier_key in self._fighter.get("named", [])
        self.do(fight.give_named, self._key, modifier_key, not has_it)

    def do_sit(self) -> None:
        """Have the fighter stop fighting for now, or rejoin if they are already sitting out."""
        self.do(pairs.sit_out, self._key, not self._fighter.get("waits"))

    def do_change_sides(self) -> None:
        """Move the fighter to the opposing team."""
        self.context.show_and_say(self.do(fight.change_sides, self._key).label + ".")
        self.forget("open")

    def do_keep(self) -> None:
        """Save this opponent as an encounter for a later fight."""
        self.context.show_and_say(
            self.do(encounters.keep_fighter, self._key, self.context.seed).spoken()
        )

    def do_leave(self) -> None:
        self.context.show_and_say(self.do(fight.leave, self._key).label + ".")

    # The fighter in words

    def _wound_boxes(self) -> int:
        boxes, _ = condition.wounds_and_fatigue(self.campaign, self._key)
        return boxes

    def _describe_stance(self, role: Role) -> str:
        if not self._sheet:
            return "Attack and defence"
        stance = self._fighter[role]
        skill = self._sheet["skills"].get(stance["skill"])
        return f"{stance['call']}, {skill['name']}" if skill else stance["call"]

    def modifiers_and_call(self) -> tuple[str, str]:
        """Return (modifier, what it comes from) as text for this fighter's row.

        The modifier includes wounds, and reads like "+3", or "+3/+1" if attack and defence differ.
        The second text names the stats, skill and house modifiers that the fighter rolls with.
        """
        attack = fight.stance(self.campaign, self._key, "attack")
        defence = fight.stance(self.campaign, self._key, "defence")
        penalty = wounds.penalty(self._wound_boxes())
        modifiers = words.signed(attack.total + penalty)
        if defence.total != attack.total:
            modifiers += "/" + words.signed(defence.total + penalty)

        call = self._describe_stance("attack")
        defence_call = self._describe_stance("defence")
        if defence_call != call:
            call += "; defends " + defence_call
        house = {term.label for term in attack.terms + defence.terms if term.kind == "house"}
        if house:
            call += ", with " + ", ".join(sorted(house))
        return modifiers, call

    # Views

    def _working(self, role: Role, stance: Working) -> Html:
        """Show how the modifier for attack or defence adds up, including any wounds."""
        terms = stance.terms
        boxes = self._wound_boxes()
        if boxes:
            terms += (Term("Wounds", wounds.penalty(boxes)),)
        return answers.working(Working(terms), words.capital(role), signed=True)

    def _workings(self, use: fight.Use) -> Html:
        """Draw how the fighter's modifier adds up for `use`: "attack", "defence" or "both".

        For "both", one breakdown is drawn if attack and defence are the same, and otherwise two.
        """
        if use != "both":
            return self._working(use, fight.stance(self.campaign, self._key, use))
        attack = fight.stance(self.campaign, self._key, "attack")
        defence = fight.stance(self.campaign, self._key, "defence")
        if attack == defence:
            return self._working("attack", attack)
        return join(self._working("attack", attack), self._working("defence", defence))

    def _stance_controls(self, use: fight.Use) -> Html:
        editor = self.stance(use)
        title = "attack and defence" if use == "both" else use
        if not self._sheet:
            modifier = controls.stepper(editor, "modifier", words.capital(title))
            return controls.row(modifier, self._workings(use))
        adjustment = controls.stepper(editor, "modifier", f"Adjust {title}")
        return join(
            self.poles(use).picker("Call for " + title),
            controls.row(skill_select(editor, "skill", self._sheet), adjustment),
            self._workings(use),
        )

    def _house_modifier_chips(self) -> Html:
        every = house_rule_lookup.offered_modifiers(self.campaign, "janus")
        for_fights = [(key, bonus) for key, bonus in every if bonus["to"] != "checks"]
        return modifier_chips(for_fights, self.route + "named", self._fighter.get("named", []))

    def _call_controls(self) -> Html:
        """Draw the controls for what this fighter rolls with: stats, skill and house modifiers."""
        uses: tuple[fight.Use, ...] = fight.ROLES if self._is_split() else ("both",)
        split = controls.toggle("Defends differently", self.route + "split", self._is_split())
        return join(
            [self._stance_controls(use) for use in uses],
            self._house_modifier_chips(),
            controls.checkbox(self, "many." + self._key) if self._sheet else NOTHING,
            controls.row(split, rule_links.link(self, "modifier")),
            table_aid(_WHAT_LASTS) if self._sheet else NOTHING,
        )

    def _wound_controls(self) -> Html:
        """Draw the fighter's wound boxes, and the buttons that take them out of the fighting."""
        editor = self.editor()
        sits_out = self._fighter.get("waits", False)
        buttons = [
            controls.toggle("Sits out", self.route + "sit", sits_out),
            controls.button("Change sides", self.route + "change_sides"),
        ]
        fields = []
        if fight.side_of(self.campaign, self._key) == "opponent":
            fields.append(controls.select(editor, "gives_up", label="Gives up (table aid)"))
        if self._has_own_name:
            fields.append(controls.text_field(editor, "name"))
            buttons.append(controls.button("Keep for later", self.route + "keep"))
        buttons.append(controls.button("Leave the fight", self.route + "leave", "danger"))
        return join(
            wound_and_fatigue_boxes.pyramid(editor, "wounds"), fields, controls.row(buttons)
        )

    def view_with(self, foe_label: Content) -> Html:
        """Draw the row, with `foe_label` under the name to say whom they are fighting."""
        key = self._key
        name = display_names.janus(self.campaign)[key]
        boxes, levels = condition.wounds_and_fatigue(self.campaign, key)
        can_act = key in pairs.able(self.campaign)
        modifiers, call = self.modifiers_and_call()
        call_is_open = self.state.get("open") == _CALL_PREFIX + key
        wounds_are_open = self.state.get("open") == key
        label = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, foe_label)
        cells = [
            controls.toggle(label, "dock/pick|" + key, self.state.get("picked") == key, "cell who"),
            _call_button(key, name, modifiers if can_act else "", call, call_is_open),
            _wounds_button(key, name, boxes, levels, wounds_are_open),
        ]
        below = NOTHING
        if call_is_open:
            below = controls.unfolded(self, "open", self._call_controls())
        elif wounds_are_open:
            below = controls.unfolded(self, "open", self._wound_controls())
        markup = '<li id="{}"><div class="cells {}">{}</div>{}</li>'
        return html(markup, self.element_id(key), "" if can_act else "down", cells, below)
