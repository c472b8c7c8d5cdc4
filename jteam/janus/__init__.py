"""The J Team: stats, checks, experience, fatigue, wounds and combat."""

from jteam.janus import experience, fatigue, wounds
from jteam.janus.checks import Check, Contest, check, check_chance, contest, contest_odds, roll
from jteam.janus.combat import Attack, Fight, Fighter, attack, attack_odds, damage
from jteam.janus.duels import Duel, duel, fight_odds
from jteam.janus.fatigue import Fatigue, rest, sleep
from jteam.janus.modifiers import modifier
from jteam.janus.stats import Stats, all_characters, parse_call, usual_calls

__all__ = ["Attack", "Check", "Contest", "Duel", "Fatigue", "Fight", "Fighter", "Stats"]
__all__ += ["all_characters", "modifier", "parse_call", "usual_calls"]
__all__ += ["check", "check_chance", "contest", "contest_odds", "roll"]
__all__ += ["attack", "attack_odds", "damage", "duel", "fight_odds"]
__all__ += ["experience", "fatigue", "rest", "sleep", "wounds"]

BUNDLE = "janus"
