"""Implements the `/// kind` blocks and `{{expression}}` templates in the site's Markdown."""
