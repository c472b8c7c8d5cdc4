"""A campaign's log, which has an entry for each roll and each change."""
