"""Space Crew's calculators. Every module here declares one or more."""
