"""The words under each fighter's name that say whom they are fighting."""

from jteam.book.html import NOTHING, Content, Html, html
from jteam.janus.checks import SIDES
from jteam.janus.combat import OTHER
from jteam.play import condition, display_names, pairs
from jteam.play.records import Campaign

_INITIATIVE_BADGE = html("<i>Initiative</i> ")


def _will_fight(foe: str) -> Html:
    return html("<span>will fight <bdi>{}</bdi></span> ", foe)


def _single_attack(foe: str, is_attacker: bool) -> Html:
    return html("<span>{} <bdi>{}</bdi></span> ", "attacks" if is_attacker else "target of", foe)


def _versus(foe: str, has_initiative: bool) -> Html:
    badge = _INITIATIVE_BADGE if has_initiative else NOTHING
    return html("<span>{}<span>v <bdi>{}</bdi></span></span> ", badge, foe)


def foe_labels(campaign: Campaign) -> dict[str, list[Content]]:
    """Return the labels that say whom each fighter is fighting or will fight, by fighter id."""
    name_of = display_names.janus(campaign)
    labels: dict[str, list[Content]] = {key: [] for key in campaign["fighters"]}
    for _, pairing in pairs.live(campaign):
        starts_next_round = pairs.starts_next_round(campaign, pairing)
        for side in SIDES:
            foe = name_of[pairing[OTHER[side]]]
            has_initiative = pairing["holder"] == side
            if starts_next_round:
                label = _will_fight(foe)
            elif pairing["single"]:
                label = _single_attack(foe, is_attacker=has_initiative)
            else:
                label = _versus(foe, has_initiative)
            labels[pairing[side]].append(label)
    for a, b in pairs.proposed(campaign):
        labels[a].append(_will_fight(name_of[b]))
        labels[b].append(_will_fight(name_of[a]))
    for key, fighter in campaign["fighters"].items():
        if condition.has_given_up(campaign, key):
            labels[key].append("has given up")
        elif fighter.get("waits"):
            labels[key].append("sits out")
    return labels
