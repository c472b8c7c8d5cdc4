"""What the play screens of both games are made from."""
