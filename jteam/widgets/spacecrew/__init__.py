"""Space Crew's calculators."""
