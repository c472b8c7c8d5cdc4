"""What is stored: the format, each campaign's keys, restore points, imports and shared links."""
