"""Parsers for the lines that people type to describe gear and other named modifiers."""
