"""The values that are kept in a single column, and the functions to and from the engine's types."""
