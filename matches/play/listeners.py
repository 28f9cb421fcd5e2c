"""How the features built on matches hear of them. Each adds itself in its AppConfig's `ready`.

Listeners run inside the transaction, once for a whole batch, often on the thread that commits every live guess: one
that has nothing to do must return without a query, and one that raises undoes the batch.
"""

from collections.abc import Callable, Sequence

from matches.play.tables import Change, Table

on_create: list[Callable[[Sequence[Table]], None]] = []
# A change that ended its match arrives settled: `after` has the final status and the rating changes.
on_change: list[Callable[[Sequence[Change]], None]] = []
# A moderator has voided a match that had ended, or given a disputed one a result.
on_ruling: list[Callable[[Table], None]] = []
