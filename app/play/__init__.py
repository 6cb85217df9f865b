"""Playing: `Session` takes an intent, applies the rules, saves, and returns what happened."""
