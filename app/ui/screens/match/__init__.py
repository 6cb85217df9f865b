"""Matches, high scores, and the end of a run."""
