"""The older formats of a saved campaign, each with its schema and its conversion to the next."""
