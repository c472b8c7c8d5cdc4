"""A campaign's log: writing its entries, reading them by evening, and copying them as text."""
