"""The controls and pictures that The J Team's calculators and screens share."""
