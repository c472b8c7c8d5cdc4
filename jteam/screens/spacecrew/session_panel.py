"""The panel that starts a game session, in which each player pays for their lifestyle."""

from jteam import spacecrew
from jteam.book import controls
from jteam.book.html import NOTHING, Html, join
from jteam.fields import Choice
from jteam.play import costs, crew, display_names
from jteam.screens import rule_links
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.widget_base_classes import PlayComponent
from jteam.spacecrew.controls.healing_and_lifestyle import LEVEL_OPTIONS
from jteam.spacecrew.costs import FOR_NPCS

_SKIP = "none"
_LEVEL = Choice("Lifestyle", LEVEL_OPTIONS + [(_SKIP, "Skip")])
_WHEN_TO_SKIP = "Skip is for someone who is away or cannot pay: the rules leave that open."


class SessionPanel(PlayComponent):
    """The panel in which each player chooses and pays for a lifestyle as a session starts."""

    fields = {"level": _LEVEL}

    def _levels(self) -> dict[str, int]:
        """Return the lifestyle level that each player has chosen to pay for, by player id.

        Players for whom "Skip" is selected are left out.
        """
        chosen = {key: self.required("level." + key, _LEVEL) for key in crew.players(self.campaign)}
        return {key: int(level) for key, level in chosen.items() if level != _SKIP}

    def do_lead(self, key: str) -> None:
        """Make this player the crew's leader, who pays the non-player characters' upkeep."""
        self.do(crew.set_leader, key)

    def do_start(self) -> None:
        """Start the session, charge the players for their lifestyles, and close the panel.

        Do nothing if the panel is already closed, so that a double tap does not charge twice.
        """
        if self.state.pop("opening", None):
            self.context.show_and_say(self.do(costs.start_session, self._levels()).spoken())

    def _leader_picker(self, players: list[str]) -> Html:
        """Draw buttons to choose which player pays for the crew's non-player characters.

        Draw nothing if no such characters are aboard, or if there are fewer than two players.
        """
        leader = crew.leader(self.campaign)
        if len(players) < 2 or not crew.answers_for_npcs(self.campaign, leader):
            return NOTHING
        name_of = display_names.crew(self.campaign)
        chips = [
            controls.toggle(name_of[key], f"{self.route}lead|{key}", key == leader)
            for key in players
        ]
        question = f"Who answers for the crew, and so pays {FOR_NPCS} more for NPCs?"
        return join(controls.hint(question), controls.row(chips))

    def _level_choices(self, key: str, level: int | None) -> Html:
        """Draw one player's choice of lifestyle, labelled with what the chosen `level` costs them.

        `level` is None if the player is skipped this session, and then they pay nothing.
        """
        cost = 0
        if level is not None:
            cost = spacecrew.lifestyle(level, crew.answers_for_npcs(self.campaign, key)).total
        name = display_names.crew(self.campaign)[key]
        credit = self.campaign["crew"][key]["credit"]
        return controls.choices(self, "level." + key, f"{name} pays {cost} of {credit:,} credit")

    def view(self) -> Html:
        players = crew.players(self.campaign)
        levels = self._levels()
        label = f"Pay and start session {self.campaign['ship']['sessions'] + 1}"
        start = controls.button(label, self.route + "start", "primary")
        return join(
            self._leader_picker(players),
            [self._level_choices(key, levels.get(key)) for key in players],
            controls.row(start, rule_links.link(self, "lifestyle")),
            table_answers(self, *costs.LIFESTYLE_TOPICS),
            table_aid(_WHEN_TO_SKIP),
        )
