"""The rules of The J Team (`jteam.janus`) and Space Crew (`jteam.spacecrew`)."""
