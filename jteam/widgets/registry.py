"""Every widget by name. Each is imported only when a page shows it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.widgets.context import Context
    from jteam.widgets.widget import Widget

CALCULATORS = {
    "builder": "janus.builder.Builder",
    "modifier": "janus.modifier.Modifier",
    "check": "janus.check.Check",
    "contest": "janus.contest.Contest",
    "experience": "janus.experience.Experience",
    "rest": "janus.rest.Rest",
    "sleep": "janus.sleep.Sleep",
    "wounds": "janus.wounds.Wounds",
    "damage": "janus.damage.Damage",
    "attack": "janus.attack.Attack",
    "duel": "janus.duel.Duel",
    "example": "janus.example.Example",
    "risky": "spacecrew.move.Move",
    "job": "spacecrew.move.Move",
    "docking": "spacecrew.move.Move",
    "dying": "spacecrew.move.Move",
    "stress": "spacecrew.move.Move",
    "jaded": "spacecrew.move.Move",
    "complication": "spacecrew.complication.Complication",
    "lifestyle": "spacecrew.lifestyle.Lifestyle",
    "healing": "spacecrew.healing.Healing",
}
SCREENS = {
    "party": "play.party.Party",
    "fight": "play.fight.FightScreen",
    "crew": "play.crew.Crew",
    "log": "play.log.Log",
    "backup": "play.backup.Backup",
}
EXPLORERS = {
    "fair": "explorer.fair.Fair",
    "spiral": "explorer.spiral.Spiral",
    "ranking": "explorer.ranking.Ranking",
    "nights": "explorer.nights.Nights",
}
_PARTS = {
    "bar": "bar.Bar",
    "switch": "switch.Switch",
    "script": "explorer.script_charts.ScriptCharts",
}


def location(name: str) -> str:
    """A widget's module and class. A switch's name is "switch-" and the ruling's."""
    found = CALCULATORS.get(name) or SCREENS.get(name) or EXPLORERS.get(name)
    return found or _PARTS[name.partition("-")[0]]


def create(name: str, state: dict[str, str], context: "Context") -> "Widget":
    module, _, class_name = location(name).rpartition(".")
    imported = __import__("jteam.widgets." + module, None, None, [class_name])
    widget: Widget = getattr(imported, class_name)(name, state, context)
    return widget
