"""Space Crew's play screens: Crew and My crewmate."""

BUNDLE = "spacecrew-screens"
