"""The controls and pictures that Space Crew's calculators and screens share."""
