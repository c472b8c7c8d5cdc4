"""The released storage formats. Each has a frozen schema, and a migration to the next format."""
