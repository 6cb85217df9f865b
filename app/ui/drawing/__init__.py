"""Turns a page of widgets into pixels."""
