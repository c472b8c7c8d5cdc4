"""Space Crew's rulings, which are our decisions where the original rules can be read two ways.

Each ruling is declared here, and is explained by a `ruling` block beside its rule in the Markdown
pages. Code imports a ruling's name from here, so that a mistyped name fails the build.
"""

from jteam.rulings import GameRulings

DECLARED = GameRulings("spacecrew")

TWO_DICE = DECLARED.add("two_dice", "The dice are 2d6")
LEADER_NOT_COUNTED = DECLARED.add("crew_size", "Crew size leaves out the leader")
CONSEQUENCE = DECLARED.add("consequence", "The MC decides the consequence")
DOCKING_STAT = DECLARED.add(
    "docking_stat",
    "Your table chooses the stat for docking",
    "Which stat does Docking Issues add?",
    ("space", "Space"),
    ("cool", "Cool"),
)
RUNNING_TOTALS = DECLARED.add("thresholds", "Thresholds are running totals")
SUFFERING_TRIGGER = DECLARED.add(
    "suffering_trigger",
    "Your table chooses when Suffering is rolled",
    "When do you make a Suffering roll?",
    ("crossing", "On reaching the threshold"),
    ("every_gain", "Also on every gain after that"),
)
ONE_LIST = DECLARED.add("one_list", "Every move uses the same complications")
REPEAT_COMPLICATION = DECLARED.add(
    "repeat_complication",
    "Your table chooses if complications repeat",
    "Can you pick the same complication twice?",
    ("no", "No, they must differ"),
    ("yes", "Yes, they may be the same"),
)
SHIP_DAMAGE = DECLARED.add("ship_damage", "Ship damage calls for one docking roll")
NPC_COST = DECLARED.add("npc_cost", "You pay once for all your NPCs")
WITHOUT = DECLARED.add("without", "Healing prices apply when you lack care")
SERVICE = DECLARED.add("service", "Jaded is healed by days of service")
