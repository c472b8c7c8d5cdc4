"""Compare two builds."""

from jteam import janus
from jteam.charts import Chart, show

builds = {
    "Specialist": janus.Stats.parse("3 Focused, 2 Physical, 1 In Close"),
    "All-rounder": janus.Stats.parse("3 Broad, 2 Mental, 1 Ranged"),
}
calls = [["In Close"], ["Ranged"], ["Physical"], ["Mental"]]
chances = {}
for name, stats in builds.items():
    modifiers = [janus.modifier(stats, call).total for call in calls]
    chances[name] = [janus.check_chance(m, "medium") for m in modifiers]
    print(name, modifiers)

poles = [call[0] for call in calls]
show(Chart("Passing a Medium check", "Call", poles, chances, "columns"))
