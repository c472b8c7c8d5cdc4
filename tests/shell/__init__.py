"""Runs the site's JavaScript (the shell) for tests that need no browser.

A `Tab` sends a command to Node, where the shell's own code handles it. Whenever that code needs
Python or the browser's storage, it calls a method of the same `Tab`.
"""
