"""Keeps the data safe: the lock, checks, backups, recovery and restoring."""
