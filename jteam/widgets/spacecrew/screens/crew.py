"""Space Crew at the table: the crew's sheets, the ship, and the move in hand."""

from jteam import words
from jteam.play import crew, names, records
from jteam.play.records import COUNTS, CREDIT, CREW_STATS, GONE, NAME, NOTES, NPC, Member
from jteam.spacecrew.moves import STATS, SUFFERING
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.screens import paper
from jteam.widgets.screens.editor import Editor
from jteam.widgets.screens.roster import Roster
from jteam.widgets.screens.screen import Screen, folded_panel, panel, people
from jteam.widgets.spacecrew.screens.costs import Downtime, Session
from jteam.widgets.spacecrew.screens.moves import DAMAGE_ROLL, MoveInHand

_STATS = [stat.lower() for stat in STATS]
_NO_RULES = "The rules do not say how to make a character, so enter your own values."


def _tracks(member: Member) -> object:
    marks: list[object] = []
    for track in TRACKS:
        text = f"{words.capital(track)} {member[track]}/{THRESHOLDS[track]}"
        over = member[track] >= THRESHOLDS[track]
        marks += [html('<b class="warn">{}</b>', text) if over else text, " · "]
    return [marks, f"{member['credit']:,} credit"]


def _on_paper(member: Member | None) -> Html:
    left = [paper.line(s, member and words.signed(member["stats"][s.lower()])) for s in STATS]
    left.append(paper.line("Credit", member and f"{member['credit']:,}"))
    right = []
    for track in TRACKS:
        marked, threshold = member[track] if member else 0, THRESHOLDS[track]
        right.append(paper.heading(f"{track}: at {threshold}, roll {SUFFERING[track].adds()}"))
        right.append(paper.boxes(threshold, marked, marked > threshold and f"{marked} in all"))
    game = "Space Crew, NPC" if member and member["npc"] else "Space Crew"
    return paper.sheet(game, member and member["name"], left, right, member and member["notes"])


class Crew(Screen):
    title = "Crew"
    fields = CREW_STATS | {"name": NAME, "npc": NPC, "credit": CREDIT}

    def roster(self) -> Roster[Member]:
        commands = crew.duplicate, crew.delete
        return Roster(self, "crew", self.campaign["crew"], commands, _on_paper)

    def moves(self, owed_key: str | None = None) -> MoveInHand:
        in_hand = MoveInHand(self)
        if owed_key not in (None, in_hand.owed_key):
            raise ValueError("That roll has been settled, perhaps in another tab.")
        return in_hand

    def session(self) -> Session:
        return Session(self, "session")

    def downtime(self) -> Downtime:
        return Downtime(self, "downtime")

    def member(self, key: str) -> Editor:
        editor = Editor(self, "member:" + key, "crew/" + key, key)
        member = crew.sheet_of(self.campaign, key)
        editor.bind("name", NAME, member["name"], crew.rename)
        editor.bind("notes", NOTES, member["notes"], crew.set_notes)
        editor.bind("npc", NPC, NPC.show(member["npc"]), crew.set_npc)
        editor.bind("gone", GONE, GONE.show(member["gone"]), crew.set_gone)
        editor.bind("credit", CREDIT, str(member["credit"]), crew.set_credit)
        for stat in _STATS:
            kind = CREW_STATS[stat]
            editor.bind(stat, kind, kind.show(member["stats"][stat]), crew.set_stat, stat)
        for track in TRACKS:
            editor.bind(track, COUNTS[track], str(member[track]), crew.set_track, track)
        return editor

    def ship(self) -> Editor:
        editor, ship = Editor(self, "ship", "ship"), self.campaign["ship"]
        editor.bind("name", records.SHIP_NAME, ship["name"], lambda c, _, n: crew.name_ship(c, n))
        editor.bind("state", records.SHIP_STATE, ship["state"], lambda c, _, s: crew.set_ship(c, s))
        return editor

    def do_add(self) -> None:
        context, name = self.context, self.required("name", NAME)
        stats = {stat: self.required(stat, CREW_STATS[stat]) for stat in _STATS}
        credit, npc = self.required("credit", CREDIT), self.required("npc", NPC)
        key = self.do(crew.add, name, stats, credit, npc, context.seed).key
        context.tell(f"{names.crew(context.campaign)[key]} is aboard.")
        self.forget(*self.fields)
        self.state["adding"] = "yes"

    def _sheet(self, key: str, member: Member) -> Html:
        editor = self.member(key)
        editing = self.state.get("edit") == key and [
            controls.text_field(editor, "name"),
            controls.steppers(editor, *_STATS),
            controls.row(controls.checkbox(editor, "npc"), controls.checkbox(editor, "gone")),
        ]
        foot = self.roster().sheet_foot(key, editor, editing)
        below = [controls.steppers(editor, *TRACKS, "credit"), foot]
        markup = '<div class="sheet"><p class="stat-line">{}</p>{}</div>'
        return html(markup, crew.stat_line(member), below)

    def _row(self, key: str, name: str) -> Html:
        member = self.campaign["crew"][key]
        flags = ["NPC"] * member["npc"] + ["Gone"] * member["gone"]
        tags = [html(' <span class="aid">{}</span>', flag) for flag in flags]
        opened = self.state.get("open") == key and self._sheet(key, member)
        return self.row(key, [name, tags], _tracks(member), None, opened)

    def _add_form(self) -> object:
        name, npc = controls.text_field(self, "name", enter="add"), controls.checkbox(self, "npc")
        add = [controls.button("Add to the crew", "add", "primary"), controls.hint(_NO_RULES)]
        return [name, controls.steppers(self, *_STATS, "credit"), npc, add, self.import_offer()]

    def _ship_form(self) -> object:
        name = controls.text_field(self.ship(), "name", "What she is called")
        remembered = controls.hint(f"Damage is remembered until the next {DAMAGE_ROLL} roll.")
        return [name, controls.choices(self.ship(), "state"), remembered]

    def body(self) -> object:
        campaign, called = self.campaign, names.crew(self.campaign)
        if not called:
            return panel("New crew member", self._add_form())
        shown, more = self.first_rows([key for key, _ in names.of_crew(campaign)])
        aboard, ship = bool(crew.aboard(campaign)), campaign["ship"]
        ship_title = f"{ship['name'] or 'The ship'}: {ship['state']}"
        return [
            self.moves().view(),
            panel("The crew", people([self._row(key, called[key]) for key in shown]), more),
            aboard and folded_panel(self, "opening", "Start a game session", self.session().form),
            aboard and folded_panel(self, "healing", "Downtime", self.downtime().form),
            folded_panel(self, "ship", ship_title, self._ship_form),
            folded_panel(self, "adding", "New crew member", self._add_form),
        ]

    def foot(self) -> object:
        return self.roster().printing()
