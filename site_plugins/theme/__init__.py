"""The MkDocs theme called jteam, which is Material with our header, search box and scripts."""
