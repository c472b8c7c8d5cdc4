"""Adds the Python runtime, the package, the scripts and the styles to the built pages."""
