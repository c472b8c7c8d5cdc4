"""The Log and Campaigns screens."""
