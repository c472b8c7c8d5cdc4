"""What the crew pays for on its screen: lifestyle as a game session opens, and downtime."""

from jteam import spacecrew
from jteam.book import controls
from jteam.book.widget import refusal
from jteam.fields import Choice, Text
from jteam.play import costs, crew, names
from jteam.screens import rule_links
from jteam.screens.calculators.spacecrew.saved_crew import tracks_of
from jteam.screens.layout import table_aid
from jteam.screens.reports import table_answers
from jteam.screens.widget import PlayComponent
from jteam.spacecrew.controls.prices import LEVEL_OPTIONS, points_to_heal, price
from jteam.spacecrew.costs import FOR_NPCS
from jteam.spacecrew.fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS

_LEVEL = Choice("Lifestyle", LEVEL_OPTIONS + [("none", "Skip")])
_WHO = Text("Who", 32)


class Session(PlayComponent):
    fields = {"level": _LEVEL}

    def _levels(self) -> dict[str, int]:
        chosen = {k: self.required("level." + k, _LEVEL) for k in crew.players(self.campaign)}
        return {key: int(level) for key, level in chosen.items() if level != "none"}

    def do_lead(self, key: str) -> None:
        self.do(crew.set_leader, key)

    def do_start(self) -> None:
        if self.state.pop("opening", None):
            self.context.tell(self.do(costs.start_session, self._levels()).spoken())

    def form(self) -> object:
        campaign, called, levels = (self.campaign, names.crew(self.campaign), self._levels())
        players, leader, rows = crew.players(campaign), crew.leader(campaign), []
        for key in players:
            npcs = crew.answers_for_npcs(campaign, key)
            due = spacecrew.lifestyle(levels[key], npcs).total if key in levels else 0
            label = f"{called[key]} pays {due} of {campaign['crew'][key]['credit']:,} credit"
            rows.append(controls.choices(self, "level." + key, label))
        asked = controls.hint(f"Who answers for the crew, and so pays {FOR_NPCS} more for NPCs?")
        chips = [controls.toggle(called[k], f"{self.route}lead|{k}", k == leader) for k in players]
        matters = len(players) > 1 and crew.answers_for_npcs(campaign, leader)
        leaders = matters and [asked, controls.row(chips)]
        label = f"Pay and start session {campaign['ship']['sessions'] + 1}"
        aid = table_aid("Skip is for someone who is away or cannot pay: the rules leave that open.")
        start = controls.button(label, self.route + "start", "primary")
        return [
            leaders,
            rows,
            controls.row(start, rule_links.link(self, "lifestyle")),
            table_answers(self, *costs.LIFESTYLE_TOPICS),
            aid,
        ]


class Downtime(PlayComponent):
    """Its tracks start at all that the patient has."""

    fields = {"patient": _WHO, "harm": HARM, "stress": STRESS, "jaded": JADED}

    def text(self, field: str) -> str:
        aboard, text = crew.aboard(self.campaign), self.state.get(field)
        if field == "patient":
            return text if text and text in aboard else "".join(aboard[:1])
        if text is not None:
            return text
        return str(tracks_of(self.campaign["crew"][self.text("patient")])[field])

    def do_heal(self) -> None:
        if self.state.pop("healing", None):
            played = costs.heal(self.campaign, self.text("patient"), *points_to_heal(self))
            self.context.tell(self.context.do(played).spoken())
            self.forget(*TRACKS)

    def form(self) -> object:
        self.keep_for(self.text("patient"), *TRACKS)
        credit = self.campaign["crew"][self.text("patient")]["credit"]
        label = f"Pay and heal ({credit:,} credit to spend)"
        steppers = controls.row([controls.stepper(self, t, "Heal " + t) for t in TRACKS])
        cost = not refusal(lambda: points_to_heal(self)) and price(
            spacecrew.healing(*points_to_heal(self))
        )
        heal = controls.button(label, self.route + "heal", "primary")
        called = names.crew(self.campaign)
        who = controls.select(self, "patient", [(k, called[k]) for k in crew.aboard(self.campaign)])
        return [
            who,
            steppers,
            cost,
            table_answers(self, "with_care"),
            controls.row(heal, rule_links.link(self, "healing")),
        ]
