"""Everything about learning the game. Importing it loads no numpy.

Start at `student`, which says what a player has learnt and what comes next.

- What is right: `chart`, `standards`, and `advice` with its `reasons`. `coaching` asks for them.
- What is taught: `basics`, `course`, `casino`, `drills` and `exam`. `reviews` brings mistakes back.
- Card counting: `systems`, the `counting` drills, `indices`, and the `plan` of bets.
- How a player has done: `grading` marks real play, `report` adds it up, `gradebook` saves it.
- `solutions` is the one cache of solved figures.
"""
