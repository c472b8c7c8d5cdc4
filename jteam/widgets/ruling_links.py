"""Links from an answer to the rulings that bore on it. Each name is an anchor on a rulings page."""

from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

TITLES = {
    "janus": {
        "broad_called": "Calling Broad or Focused",
        "no_cap": "No cap on Broad or Focused",
        "after_dividing": "Added after dividing",
        "rounding": "Rounding",
        "higher_wins": "Higher total wins",
        "extra_die": "The extra die",
        "extra_once": "One extra die only",
        "no_fumble": "No automatic failure",
        "xp_totals": "Running xp totals",
        "deepest_level": "Deepest fatigue level",
        "sixth_level": "Resting off a sixth level",
        "short_rest": "Rest times",
        "full_sleep": "A full sleep",
        "sleep_rounding": "Part hours of sleep",
        "short_sleep": "Short nights",
        "full_row": "Full rows count",
        "initiative": "Rolling initiative",
        "wounds_at_once": "Wounds count at once",
    },
    "spacecrew": {
        "two_dice": "The dice are 2d6",
        "crew_size": "Crew size",
        "consequence": "Consequences",
        "docking_stat": "The docking stat",
        "thresholds": "Thresholds",
        "suffering_trigger": "When a roll is owed",
        "one_list": "One list",
        "repeat_complication": "Repeating a complication",
        "npc_cost": "Paying for NPCs",
        "without": "Healing without care",
        "service": "A day of service",
    },
}


def ruling_links(root: str, names: "Sequence[str]") -> Html | None:
    links = [
        html('<a href="{}{}/rulings/#{}">{}</a> ', root, game, name, TITLES[game][name])
        for index, name in enumerate(names)
        for game in TITLES
        if name in TITLES[game] and name not in names[:index]
    ]
    return html('<p class="rulings-used"><span>Rulings</span> {}</p>', links) if links else None
