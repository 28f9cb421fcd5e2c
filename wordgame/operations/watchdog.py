"""Sees a server through the loss of its database."""

import asyncio

from wordgame.core import broadcast, clock, outages

LOOK_SECONDS = 0.25


async def watch() -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if clock.is_silent():
            outages.stop_waiting()
        elif outages.has_just_ended():
            # A commit may have succeeded although it raised, and then nobody was told of it.
            broadcast.everywhere(broadcast.RESYNC, False)
