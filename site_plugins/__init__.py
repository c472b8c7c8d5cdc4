"""Everything that turns `docs/` and `jteam/` into a site. None of it runs in the browser."""
