"""The shared cache. It holds nothing that matters, so while Redis is away it acts as if it had just been flushed."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError


def _or_else(method: Callable[..., Any], fallback: Any) -> Callable[..., Any]:
    def guarded(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        except RedisError:
            return fallback

    return guarded


class ForgetfulRedisCache(RedisCache):
    add = _or_else(RedisCache.add, True)
    set = _or_else(RedisCache.set, None)
    touch = _or_else(RedisCache.touch, False)
    delete = _or_else(RedisCache.delete, False)
    incr = _or_else(RedisCache.incr, 1)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return _or_else(super().get, default)(key, default, version)
