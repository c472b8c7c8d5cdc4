"""Parsers for the lines that people type to describe opponents and named modifiers."""
