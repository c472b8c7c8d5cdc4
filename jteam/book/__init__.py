"""The book: calculators, their controls and their links. It knows no game and no campaign."""
