"""Reads and writes of what is saved, one module for each subject. Each takes a connection."""
