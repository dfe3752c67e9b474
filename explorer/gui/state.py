"""What the window remembers between launches. Losing it loses no work."""

import json
from typing import Any

from PySide6.QtCore import QSettings

from explorer import folders


class State:
    """JSON values under keys such as "browse/columns"."""

    def __init__(self) -> None:
        self._file = QSettings(str(folders.config() / "window.ini"), QSettings.Format.IniFormat)

    def get[T](self, key: str, default: T) -> T:
        """The stored value, or `default` if there is none of the same type."""
        try:
            value: Any = json.loads(str(self._file.value(key)))
        except ValueError:
            return default
        return value if type(value) is type(default) else default

    def strings(self, key: str) -> list[str]:
        return [str(each) for each in self.get(key, list[object]())]

    def set(self, key: str, value: object) -> None:
        self._file.setValue(key, json.dumps(value))

    def save(self) -> None:
        self._file.sync()
