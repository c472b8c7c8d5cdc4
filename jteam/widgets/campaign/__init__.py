"""What belongs to neither game: the bar, the switches, the log and backups."""
