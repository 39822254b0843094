"""The offline table: the unmodified bot in a simulated Discord server."""
