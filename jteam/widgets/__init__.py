"""Calculators and play screens: pure views of their state, with named actions."""
