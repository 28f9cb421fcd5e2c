"""What this process counts for Prometheus. Guesses are counted by the batch, so a guess itself pays nothing."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.002, 0.01, 0.05, 0.25, 1, 5)

REQUESTS = Histogram("wordgame_request_seconds", "Time spent on requests.", ["route", "status"], buckets=_SECONDS)
SOCKETS = Gauge("wordgame_sockets", "Open websockets.")
STALLED_SOCKETS = Counter("wordgame_stalled_sockets", "Sockets dropped because their client stopped reading.")
MATCH_EVENTS = Counter("wordgame_match_events", "Guesses and other commands committed to matches.")
BATCHES = Histogram("wordgame_batch_seconds", "Time taken to commit a batch of live guesses.", buckets=_SECONDS)
DISPUTES = Counter("wordgame_disputes", "Matches whose record failed its check at settlement.")
JOB_FAILURES = Counter("wordgame_job_failures", "Runs of timed work that failed.", ["job"])
OUTAGES = Counter("wordgame_outages", "Times that this server lost a service.", ["service"])
UP = Gauge("wordgame_service_up", "Whether this server reaches a service.", ["service"])
