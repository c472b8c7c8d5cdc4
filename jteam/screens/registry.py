"""Every widget by name. Each is imported only when a page shows it."""

from jteam.book.widget import Widget
from jteam.memo import remembered
from jteam.screens.context import Context

_MOVE = "spacecrew.calculators.move.Move"
_CALCULATORS = {
    "builder": "janus.calculators.builder.Builder",
    "modifier": "janus.calculators.modifier.Modifier",
    "check": "janus.calculators.check.Check",
    "contest": "janus.calculators.opposed.Contest",
    "experience": "janus.calculators.experience.Experience",
    "rest": "janus.calculators.fatigue.Rest",
    "sleep": "janus.calculators.fatigue.Sleep",
    "wounds": "janus.calculators.wounds.Wounds",
    "damage": "janus.calculators.damage.Damage",
    "attack": "janus.calculators.opposed.Attack",
    "duel": "janus.calculators.duel.Duel",
    "example": "janus.calculators.example.Example",
    "complication": "spacecrew.calculators.complication.Complication",
    "lifestyle": "spacecrew.calculators.costs.Lifestyle",
    "healing": "spacecrew.calculators.costs.Healing",
}
SCREENS = {
    "party": "screens.janus.party.Party",
    "fight": "screens.janus.fight.Fight",
    "crew": "screens.spacecrew.crew.Crew",
    "character": "screens.janus.own.OwnCharacter",
    "crewmate": "screens.spacecrew.own.OwnCrewmate",
    "janus-house": "screens.house_rules.screen.HouseRules",
    "spacecrew-house": "screens.house_rules.screen.HouseRules",
    "log": "screens.campaign.log.Log",
    "campaigns": "screens.campaign.campaigns.Campaigns",
    "backup": "screens.campaign.campaigns.Campaigns",
}
EXPLORERS = {
    "fair": "janus.explorers.fair.Fair",
    "spiral": "janus.explorers.spiral.Spiral",
    "ranking": "janus.explorers.ranking.Ranking",
    "nights": "janus.explorers.nights.Nights",
}
_OTHERS = {"bar": "screens.bar.Bar", "switch": "screens.switch.Switch"}
_OTHERS["resume"] = "screens.resume.Resume"
_OTHERS["sample"] = "screens.spacecrew.sample.Sample"
_OTHERS["person"] = "screens.janus.ready_made.ReadyPerson"
_OTHERS["team"] = "screens.janus.ready_made.ReadyTeam"
_OTHERS["encounter"] = "screens.janus.ready_made.ReadyFight"
_OTHERS["script"] = "book.charts.script_charts.ScriptCharts"
DORMANT = {
    "says": "screens.house_rules.gap_answer.Says",
    "ours": "screens.house_rules.page_rules.Ours",
}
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
    return "jteam." + module, class_name


@remembered
def kind(name: str) -> type[Widget]:
    module, class_name = location(name)
    found: type[Widget] = getattr(__import__(module, None, None, [class_name]), class_name)
    return found


def create(name: str, state: dict[str, str], context: Context) -> Widget:
    return kind(name)(name, state, context)
