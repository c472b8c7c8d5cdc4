"""Space Crew: moves, complications, suffering, healing and lifestyle."""

from jteam.spacecrew.complications import COMPLICATIONS, check_picks, gains
from jteam.spacecrew.costs import Downtime, healing, lifestyle
from jteam.spacecrew.moves import MOVES, MoveResult, band, move, move_odds
from jteam.spacecrew.suffering import THRESHOLDS, owes_roll

__all__ = ["COMPLICATIONS", "MOVES", "THRESHOLDS", "Downtime", "MoveResult", "band", "check_picks"]
__all__ += ["gains", "healing", "lifestyle", "move", "move_odds", "owes_roll"]

BUNDLE = "spacecrew"
