"""What a crew member's stats and marks can be. Their tracks are among the `records`."""

from jteam import fields
from jteam.fields import Flag
from jteam.spacecrew.moves import STATS

NPC = Flag("NPC")
GONE = Flag("Gone")
CREW_STATS = {stat.lower(): fields.modifier(stat) for stat in STATS}
