"""The artwork: cards, chips, dice and the table, each drawn by code."""
