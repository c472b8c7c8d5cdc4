"""What a table stores: the format, changes to it, undo, backups and shared characters."""
