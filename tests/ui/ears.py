"""A voice for the flow tests. It takes its time on the machine's clock, and keeps a transcript."""

SECONDS_A_WORD = 0.3


class WrittenVoice:
    def __init__(self, timers):
        self.transcript = []
        """Each sentence, from the moment that it is begun."""
        self.manner = None
        self._timers = timers
        self._done = None

    def say(self, sentences, manner, done):
        self.hush()
        self.manner, self._done = manner, done
        self._begin(list(sentences))

    def hush(self):
        self._timers.cancel("voice")
        done, self._done = self._done, None
        if done:
            done()
            self._timers.set("voice", 0, lambda: None)  # The app's next step takes the news.

    close = hush

    def _begin(self, sentences):
        if not sentences:
            self.hush()
            return
        self.transcript.append(sentences[0])
        seconds = SECONDS_A_WORD * len(sentences[0].split())
        self._timers.set("voice", seconds, lambda: self._begin(sentences[1:]))
