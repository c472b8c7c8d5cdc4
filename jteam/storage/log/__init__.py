"""A campaign's log: writing its entries, grouping them by evening of play, and exporting them."""
