"""The J Team's party screen: the call, the list of characters, and adding to it."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.fields import Choice
from jteam.hints import Sequence
from jteam.janus import example
from jteam.janus.controls.stat_grid import EXAMPLE, StatGrid
from jteam.janus.fields import CALL, STAT_LINE
from jteam.janus.wording import describe_condition, disabled_by
from jteam.play import checks, condition, contests, names, party
from jteam.play.common_records import NAME
from jteam.play.janus_fields import SIDE
from jteam.screens import printing, reports
from jteam.screens.janus import check_roller as checker
from jteam.screens.janus import party_link
from jteam.screens.janus import printed_sheet as sheet_paper
from jteam.screens.janus.call_form import CallForm
from jteam.screens.janus.check_roller import CheckRoller, fold_and_drop_dice
from jteam.screens.janus.sheet import Sheet
from jteam.screens.layout import columns, folded_panel, panel, row_list, untitled_panel
from jteam.screens.screen import Screen
from jteam.screens.sheet_actions import SheetActions
from jteam.screens.widget import PlayWidget

_GROUP = Choice("Who", (("all", "Everyone"), ("player", "Players"), ("opponent", "Opponents")))
_SG = html('<b class="aid">SG</b> ')


@cached
def _line(
    key: str,
    name: str,
    gist: tuple[str, int, int],
    beside: Html | None,
    pad: bool | None,
    opened: bool,
) -> Html:
    """`pad` is whether theirs is open, or None if they make no roll."""
    side, boxes, levels = gist
    state = [side == "opponent" and _SG, describe_condition(boxes, levels)]
    label = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, state)
    real = html('Real dice<span class="unseen"> for {}</span>', name)
    buttons = pad is not None and [
        controls.fold_button("pad", real, key, "btn real-dice", pad),
        controls.button("Roll", f"roller:{key}/dice/roll", "", f"for {name}"),
    ]
    opener = controls.fold_button("open", label, key, "", opened)
    return html('<div class="person">{}{}{}</div>', opener, beside, buttons)


@cached
def _result_fold(key: str, result: Html, opened: bool) -> Html:
    return controls.fold_button("worked", result, key, "", opened)


class Party(Screen):
    title = "Party"
    fields = {"name": NAME, "stats": STAT_LINE, "side": SIDE, "group": _GROUP}
    print_buttons = printing.SHEET_BUTTONS
    do_fold = fold_and_drop_dice

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        prefix = self.name + "."
        given = {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}
        if given:
            try:
                party_link.set_up_call(self.call_form(), given)
            except ValueError as error:
                self.refuse(error)

    def sheet_actions(self) -> SheetActions:
        commands = party.duplicate, party.delete
        return SheetActions(self, "characters", self.campaign["characters"], *commands)

    def call_form(self) -> CallForm:
        return CallForm(self, list(self.campaign["characters"]), rivals=True)

    def roller(self, key: str) -> CheckRoller:
        return CheckRoller(self, key, self.call_form())

    def sheet(self, key: str) -> Sheet:
        return Sheet(self, key)

    def rest_panel(self) -> PlayWidget:
        from jteam.screens.janus.rest_panel import RestPanel  # loaded on demand

        return RestPanel(self, self._group(), _GROUP.title(self.required("group", _GROUP)))

    def xp_panel(self) -> PlayWidget:
        from jteam.screens.janus.xp_panel import XpPanel  # loaded on demand

        return XpPanel(self, "xp_panel")

    def grid(self) -> StatGrid:
        return StatGrid(self, self, "stats")

    def _group(self) -> list[str]:
        """Those whom the Who filter lists."""
        campaign, side = self.campaign, self.text("group")
        everyone = [key for key, _ in names.of_party(campaign)]
        return [key for key in everyone if campaign["characters"][key]["side"] == side] or everyone

    def do_roll_all(self) -> None:
        context, calling, keys = self.context, self.call_form(), self._group()
        call, rival = calling.call(), calling.rival()
        if rival:
            played = self.do(contests.roll_for_all, keys, call, rival, context.die, context.when)
        else:
            played = self.do(checks.roll_for_all, keys, call, context.die, context.when)
        rollers = [fact.who[0] for fact in played.facts]
        calling.note_roll(*rollers)
        context.say(". ".join(played.titles()))
        context.reply["rolled"] = True
        lucky = [key for key in rollers if "picks" in self.campaign["checks"][key]]
        if lucky:
            self.reveal(lucky[0] + "-rolled")  # the SG has a pick to make there

    def _added(self, told: str) -> None:
        self.context.tell(told)
        self.forget("name", "stats", "picked", "group", "side")

    def do_add(self) -> None:
        context, name = self.context, self.required("name", NAME)
        stats, side = self.required("stats", STAT_LINE), self.required("side", SIDE)
        key = self.do(party.add, name, stats, side, context.seed).key
        self._added(f"{names.janus(context.campaign)[key]} is added.")

    def do_examples(self) -> None:
        context = self.context
        first = party.add(context.campaign, "Pee-Wee", example.PEE_WEE, "player", context.seed)
        second = party.add(first.campaign, "Thrudd", example.THRUDD, "opponent", context.seed)
        context.do(first.then(second, "Add Pee-Wee and Thrudd"))
        self._added("Pee-Wee and Thrudd are added.")

    def _options(self, calling: CallForm) -> object:
        both_sides = len({sheet["side"] for sheet in self.campaign["characters"].values()}) > 1
        return [calling.many_poles(), both_sides and controls.choices(self, "group")]

    def _call_panel(self, calling: CallForm) -> Html:
        more = controls.fold(self, "more", "More", style="btn")
        options = bool(self.state.get("more")) and controls.unfolded(
            self, "more", self._options(calling)
        )
        parts = [calling.recent(), calling.picker(), calling.against(), calling.extras(more)]
        return untitled_panel("Call for a roll", parts, options)

    def _result(self, key: str, calling: CallForm) -> object:
        last = self.campaign["checks"].get(key)
        if not last:
            return None
        earlier = None
        if not (calling.has_rolled(key) and last["call"] == CALL.show(calling.poles)):
            if not checks.awaits_extra_die(last):
                return None
            earlier = controls.hint(f"From an earlier call, {last['call']}:")
        opened = self.state.get("worked") == key
        fold = _result_fold(key, checker.result(last, self.context.when), opened)
        shown = opened and controls.unfolded(
            self, "worked", CheckRoller(self, key, calling).working(last)
        )
        says = "says" in last and reports.table_says(last["says"])
        may_pick = "picks" in last and self.state.get("pad") != key
        pick = may_pick and CheckRoller(self, key, calling).boxcars().choice()
        parts = [earlier, fold, pick, says, shown]
        return html('<div id="{}-rolled">{}</div>', self.element_id(key), parts)

    def _open_sheet(self, key: str, calling: CallForm, able: bool) -> Html:
        sheet, roller = self.sheet(key), CheckRoller(self, key, calling)
        editing = self.state.get("edit") == key and sheet.editing(with_side=True)
        foot = self.sheet_actions().sheet_footer(key, sheet.editor(), editing)
        summed = calling.is_whole() and [
            controls.fold(self, "summed", "The modifier for this call, worked out"),
            bool(self.state.get("summed")) and controls.unfolded(self, "summed", roller.modifier()),
        ]
        rolling = able and [roller.usual_calls(), summed]
        return sheet.details(rolling, foot)

    def _rows(self, keys: list[str], calling: CallForm) -> list[Html]:
        campaign, called, rows = self.campaign, names.janus(self.campaign), []
        call, rival = (calling.call(), calling.rival()) if calling.is_whole() else (None, None)
        theirs = contests.modifier(campaign, call, rival).total if call and rival else None
        padded, opened = self.state.get("pad"), self.state.get("open")
        for key in keys:
            boxes, levels = condition.wounds_and_fatigue(campaign, key)
            able, beside, pad, keypad = not disabled_by(boxes, levels), None, None, None
            if rival and theirs is not None and key == rival.key:
                beside = html('<span class="odds"><b>{}</b> opposes</span>', words.signed(theirs))
            elif call:
                keypad = able and key == padded and CheckRoller(self, key, calling).pad()
                if able:
                    modifier, pad = checks.modifier(campaign, key, call).total, key == padded
                    beside = checker.odds(modifier, call.difficulty, theirs)
            gist = campaign["characters"][key]["side"], boxes, levels
            line = _line(key, called[key], gist, beside, pad, key == opened)
            below = [keypad, self._result(key, calling)]
            sheet = key == opened and self._open_sheet(key, calling, able)
            rows.append(html('<li id="{}">{}{}{}</li>', self.element_id(key), line, below, sheet))
        return rows

    def _characters_panel(self, calling: CallForm) -> Html:
        listed = set(self._group() + [self.state.get("open", "")])
        shown, more = self.first_rows([k for k, _ in names.of_party(self.campaign) if k in listed])
        only = self.text("group") != "all" and _GROUP.title(self.required("group", _GROUP))
        roll_all = controls.button(
            ["Roll for all", only and html(" <small>{}</small>", only)], "roll_all", "primary"
        )
        top = html('<div class="person">{}{}</div>', calling.statement(), roll_all)
        return untitled_panel("Characters", top, row_list(self._rows(shown, calling)), more)

    def _add_form(self) -> object:
        tried = "Thrudd" in names.janus(self.campaign).values()
        ready_made = controls.hint(controls.link(self, "janus/people/", "Ready-made characters"))
        return [
            not tried and controls.button("Try Pee-Wee and Thrudd", "examples", "apply"),
            controls.text_field(self, "name", enter="add"),
            [controls.text_area(self, "stats", 2, EXAMPLE, enter="add"), self.grid().folded()],
            controls.row(self.grid().random_button(), ready_made),
            controls.choices(self, "side"),
            [controls.button("Add character", "add", "primary"), self.import_offer()],
        ]

    def body(self) -> object:
        if not self.campaign["characters"]:
            return panel("New character", self._add_form())
        calling = self.call_form()
        more = [
            folded_panel(self, "resting", "Rest or sleep", lambda: self.rest_panel().view()),
            folded_panel(self, "giving", "Give xp", lambda: self.xp_panel().view()),
            folded_panel(self, "adding", "New character", self._add_form),
        ]
        return columns(self._call_panel(calling), self._characters_panel(calling), more)

    def print_view(self, which: str) -> object:
        rulings, sheets = self.context.rulings, self.campaign["characters"]
        return printing.sheets(lambda sheet: sheet_paper.on_paper(sheet, rulings), sheets, which)
