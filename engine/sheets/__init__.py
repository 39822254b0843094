"""What the two games' character sheets have in common."""
