"""The only code that sends to Discord: audience, deadline, DMs and errors."""
