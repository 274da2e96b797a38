"""Background tasks: checking presence, deleting idle rooms and listening to other servers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial

from ..errors import Damaged, Refusal
from ..settings import Limits
from ..storage.database import Peers
from ..storage.store import Store
from .presence import CHECKS_PER_TIMEOUT, Presence
from .registry import Registry

_DAY = 86_400
_UPTIME_STEP = 600  # seconds


_log = logging.getLogger(__name__)


@asynccontextmanager
async def upkeep(registry: Registry, presence: Presence, limits: Limits) -> AsyncIterator[None]:
    chores = [
        _repeat(presence.check_silence, limits.host_seconds / CHECKS_PER_TIMEOUT),
        _repeat(partial(_delete_idle, registry, limits.idle_days), _UPTIME_STEP),
        _repeat(partial(_count_uptime, registry.store), 1),
    ]
    if peers := registry.store.database.peers:
        chores.append(_repeat(partial(_follow, peers, registry, presence), 0.5))
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # The store has logged why.
        except Exception:
            _log.exception("Upkeep failed")
        await asyncio.sleep(pause)


async def _count_uptime(store: Store) -> None:
    """A room's age is measured in uptime, so that a wrong system clock cannot get it deleted."""
    start = await store.uptime()
    await asyncio.sleep(_UPTIME_STEP)
    await store.advance_uptime(start, _UPTIME_STEP)


async def _delete_idle(registry: Registry, days: int) -> None:
    since = await registry.store.uptime() - days * _DAY
    while deleted := await registry.store.delete_idle(since):
        for room_id in deleted:
            registry.forget(room_id)


async def _follow(peers: Peers, registry: Registry, presence: Presence) -> None:
    """Keep the watched rooms current with what other servers save, until the database is lost."""
    try:
        async with aclosing(peers.listen()) as all_news:
            async for news in all_news:
                presence.note_heard_elsewhere(news.phones if news else ())
                changed = news.revisions if news else dict.fromkeys(registry.feeds)
                for room_id, revision in changed.items():
                    feed = registry.feeds.get(room_id)
                    if feed and not (feed.room and feed.room.revision == revision):
                        with suppress(Damaged):
                            await registry.newest(room_id)
    finally:
        presence.forget_all()
