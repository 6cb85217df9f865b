"""Spoken play. `script` reads a page into words, `narrator` decides what to say and when, and
`voice` says it."""
