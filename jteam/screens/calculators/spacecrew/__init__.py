"""Classes that let Space Crew's calculators read and change a saved crew."""
