"""A process that is there to be killed. It is forked, which spares it the imports.

No database may be open at the fork, because the child would take this process's locks for its own.
"""

import mmap
import os
import signal
import sqlite3
import sys
import threading
import traceback
from contextlib import ExitStack
from itertools import count

_DOINGS = OTHER, WRITING, COMMITTING = ("other", "writing", "committing")


class Victim:
    """Runs `work` with pipes for its standard streams.

    Given a `fatal_statement`, it kills itself before the SQL statement of that number.
    """

    def __init__(self, work, fatal_statement=None):
        self._doing = mmap.mmap(-1, 1)
        (reads, stdin), (stdout, writes), (stderr, complains) = os.pipe(), os.pipe(), os.pipe()
        sys.stdout.flush()
        self._id = os.fork()
        if not self._id:
            for number, end in enumerate((reads, writes, complains)):
                os.dup2(end, number)
            sys.stdin, sys.stdout, sys.stderr = (
                os.fdopen(0),
                os.fdopen(1, "w"),
                os.fdopen(2, "w", 1),
            )
            self._live(work, fatal_statement)
        for end in (reads, writes, complains):
            os.close(end)
        self._pipes = ExitStack()
        self.stdin, self.stdout, self._stderr = (
            self._pipes.enter_context(os.fdopen(*pipe))
            for pipe in ((stdin, "wb", 0), (stdout, "rb"), (stderr, "rb"))
        )

    @property
    def doing(self):
        """What its main thread is doing to the database, or was when it died."""
        return _DOINGS[self._doing[0]]

    def kill(self):
        os.kill(self._id, signal.SIGKILL)

    def wait(self):
        """Return its exit status, its unread lines of output, and its standard error."""
        with self._pipes:
            lines, errors = self.stdout.readlines(), self._stderr.read().decode()
        return os.waitstatus_to_exitcode(os.waitpid(self._id, 0)[1]), lines, errors

    def _live(self, work, fatal_statement):
        status = 1
        try:
            self._watch_sqlite(fatal_statement)
            work()
            status = 0
        except SystemExit as stop:
            status = stop.code
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)

    def _watch_sqlite(self, fatal_statement):
        victim, connect, statements = self, sqlite3.connect, count()

        def note(doing):
            if threading.current_thread() is threading.main_thread():
                self._doing[0] = _DOINGS.index(doing)

        def trace(statement):
            if not statement.startswith("--") and next(statements) == fatal_statement:
                os.kill(os.getpid(), signal.SIGKILL)
            if statement == "BEGIN IMMEDIATE":
                note(WRITING)

        class Watched(sqlite3.Connection):
            def commit(self):
                note(COMMITTING if victim.doing == WRITING else OTHER)
                super().commit()
                note(OTHER)

        def watched(address, **options):
            db = connect(address, factory=Watched, **options)
            if address != ":memory:":
                db.set_trace_callback(trace)
                if fatal_statement is not None:
                    db.execute("PRAGMA cache_size = 1")  # Unfinished changes then reach the disk.
            return db

        sqlite3.connect = watched
