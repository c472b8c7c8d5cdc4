"""Every widget by name. Each is imported only when a page shows it."""

from jteam.memo import remembered
from jteam.widgets.context import Context
from jteam.widgets.widget import Widget

_MOVE = "spacecrew.move.Move"
_CALCULATORS = {
    "builder": "janus.builder.Builder",
    "modifier": "janus.modifier.Modifier",
    "check": "janus.check.Check",
    "contest": "janus.opposed.Contest",
    "experience": "janus.experience.Experience",
    "rest": "janus.fatigue.Rest",
    "sleep": "janus.fatigue.Sleep",
    "wounds": "janus.wounds.Wounds",
    "damage": "janus.damage.Damage",
    "attack": "janus.opposed.Attack",
    "duel": "janus.duel.Duel",
    "example": "janus.example.Example",
    "complication": "spacecrew.complication.Complication",
    "lifestyle": "spacecrew.costs.Lifestyle",
    "healing": "spacecrew.costs.Healing",
}
SCREENS = {
    "party": "janus.screens.party.Party",
    "fight": "janus.screens.fight.Fight",
    "crew": "spacecrew.screens.crew.Crew",
    "character": "janus.screens.own.OwnCharacter",
    "crewmate": "spacecrew.screens.own.OwnCrewmate",
    "janus-house": "house.screen.HouseRules",
    "spacecrew-house": "house.screen.HouseRules",
    "log": "campaign.log.Log",
    "campaigns": "campaign.campaigns.Campaigns",
    "backup": "campaign.campaigns.Campaigns",
}
EXPLORERS = {
    "fair": "janus.explorers.fair.Fair",
    "spiral": "janus.explorers.spiral.Spiral",
    "ranking": "janus.explorers.ranking.Ranking",
    "nights": "janus.explorers.nights.Nights",
}
_OTHERS = {"bar": "campaign.bar.Bar", "switch": "campaign.switch.Switch"}
_OTHERS["resume"] = "campaign.resume.Resume"
_OTHERS["sample"] = "spacecrew.sample.Sample"
_OTHERS["person"] = "janus.ready_made.ReadyPerson"
_OTHERS["team"] = "janus.ready_made.ReadyTeam"
_OTHERS["encounter"] = "janus.ready_made.ReadyFight"
_OTHERS["script"] = "charts.script_charts.ScriptCharts"
DORMANT = {"says": "house.says.Says", "ours": "house.ours.Ours"}
"""These stay as they were built, and cost nothing, until there is a house rule to show or write."""

_OTHERS |= DORMANT


def calculators() -> list[str]:
    """Each move has one too. Only the build asks, so a page need not import the moves."""
    from jteam.spacecrew import moves

    return list(moves.NAMES) + list(_CALCULATORS)


def location(name: str) -> tuple[str, str]:
    """A widget's module and class. One of many, such as a switch, has its own name after a dash."""
    found = _CALCULATORS.get(name) or SCREENS.get(name) or EXPLORERS.get(name)
    module, _, class_name = (found or _OTHERS.get(name.partition("-")[0], _MOVE)).rpartition(".")
    return "jteam.widgets." + module, class_name


@remembered
def kind(name: str) -> type[Widget]:
    module, class_name = location(name)
    found: type[Widget] = getattr(__import__(module, None, None, [class_name]), class_name)
    return found


def create(name: str, state: dict[str, str], context: Context) -> Widget:
    return kind(name)(name, state, context)
