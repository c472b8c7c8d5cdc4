"""The J Team's rulings, which are our decisions where the original rules can be read two ways.

Each ruling is declared here, and is explained by a `ruling` block beside its rule in the Markdown
pages. Code imports a ruling's name from here, so that a mistyped name fails the build.
"""

from jteam.rulings import GameRulings

DECLARED = GameRulings("janus")

FOUR_PAIRS = DECLARED.add("four_pairs", "The stat pairs come from the examples")
BROAD_CALLED = DECLARED.add("broad_called", "Broad or Focused can be called like any pole")
NO_CAP = DECLARED.add("no_cap", "Broad and Focused have no limit")
AFTER_DIVIDING = DECLARED.add("after_dividing", "Experience and penalties come after dividing")
ROUNDING = DECLARED.add(
    "rounding",
    "Your table chooses how to round",
    "How is a negative modifier rounded?",
    ("floor", "Down: −3 ÷ 2 is −2"),
    ("toward_zero", "Toward zero: −3 ÷ 2 is −1"),
)
HIGHER_WINS = DECLARED.add("higher_wins", "The higher total wins")
EXTRA_DIE = DECLARED.add("extra_die", "Boxcars usually give the extra die")
EXTRA_ONCE = DECLARED.add("extra_once", "You roll only one extra die")
NO_FUMBLE = DECLARED.add("no_fumble", "There is no automatic failure")
XP_TOTALS = DECLARED.add("xp_totals", "The xp steps are running totals")
DEEPEST_LEVEL = DECLARED.add("deepest_level", "Fatigue penalties do not add up")
SIXTH_LEVEL = DECLARED.add("sixth_level", "The last level takes extra rest")
SHORT_REST = DECLARED.add(
    "short_rest",
    "Your table chooses how rest is timed",
    "How are rest times counted?",
    ("elapsed", "From the start of the rest"),
    ("successive", "One level after another"),
)
FULL_SLEEP = DECLARED.add("full_sleep", "A full sleep clears long-term fatigue")
SLEEP_ROUNDING = DECLARED.add(
    "sleep_rounding",
    "Your table chooses how sleep is rounded",
    "Which hours are rounded up?",
    ("missed", "The hours missed"),
    ("slept", "The hours slept"),
)
SHORT_SLEEP = DECLARED.add(
    "short_sleep",
    "Your table chooses if short nights add up",
    "After a short night, what happens to the new long-term levels?",
    ("adds", "Add to the old ones"),
    ("replaces", "Replace the old ones"),
)
FULL_ROW = DECLARED.add("full_row", "A wound row counts once it is full")
INITIATIVE = DECLARED.add("initiative", "Initiative is rolled once in a fight")
WOUNDS_AT_ONCE = DECLARED.add("wounds_at_once", "Wounds count straight away")
