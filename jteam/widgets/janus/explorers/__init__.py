"""The J Team’s odds explorers."""
