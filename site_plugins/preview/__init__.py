"""The local preview: it rebuilds what each edit has changed, and shows mistakes in the browser."""
