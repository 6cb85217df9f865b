"""Looks at a backup, and restores it into a data folder where no Session will open."""

from app.store.durability.restoring import describe_backup, restore_into, setup_in_backup

__all__ = ["describe_backup", "restore_into", "setup_in_backup"]
