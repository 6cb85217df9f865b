from tests.benchmarks import kills


def test_nothing_is_lost_or_booked_twice_when_the_program_is_killed(tmp_path):
    """The seed fixes the choices; the shuffles and the scheduler are real."""
    trial = kills.run(tmp_path, kills=len(kills.TABLES), seed=4)
    assert trial.moments.total() == len(kills.TABLES)
    assert not list(trial.folder.glob("*damaged*"))
