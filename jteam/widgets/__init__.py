"""Calculators and play screens. Each is a pure view of its state, plus named actions."""
