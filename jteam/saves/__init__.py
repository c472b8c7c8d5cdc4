"""What is stored: the format and its migration, backups, the log and shared sheets."""
