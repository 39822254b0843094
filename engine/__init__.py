"""Rules, storage and actions. Nothing here knows Discord."""
