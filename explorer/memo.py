"""Results that several threads want, computed once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any


class Memo:
    """Keeps the `size` results last asked for. Unlike `functools.cache`, a second caller waits."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._slots: OrderedDict[Hashable, tuple[threading.Lock, list[Any]]] = OrderedDict()

    def get[T](self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            lock, result = self._slots.setdefault(key, (threading.Lock(), []))
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with lock:
            if not result:
                result.append(compute())
            return result[0]
