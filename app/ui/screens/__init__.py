"""The screens: state in, a page out. Each knows only `Host` and the destinations."""
