"""The J Team's calculators. Every module here declares one or more."""
