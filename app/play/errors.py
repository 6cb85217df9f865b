"""The storage faults that a Session raises, for callers that must not import the store."""

from app.store.errors import InUseError, NewerFormatError, RecoveredError, StorageError

__all__ = ["InUseError", "NewerFormatError", "RecoveredError", "StorageError"]
