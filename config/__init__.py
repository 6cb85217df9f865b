"""The owner's settings file and the table files. Start at `settings`, then `loader`."""
