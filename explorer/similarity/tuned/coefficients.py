"""The numbers that were fitted, as plain data. None of them is about any particular word."""

import hashlib
import json
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from explorer import folders


@dataclass(frozen=True)
class Network:
    """One small hidden layer over a pair's `clues`, which are clipped and standardised first.

    `ranking` turns clues and hidden units into one merit. `classes` turns them, and a constant,
    into the log odds of each of the four relations against none.
    """

    clues: np.ndarray
    low: np.ndarray
    high: np.ndarray
    mean: np.ndarray
    spread: np.ndarray
    hidden: np.ndarray
    bias: np.ndarray
    ranking: np.ndarray
    classes: np.ndarray

    def standardised(self, clues: dict[str, np.ndarray]) -> np.ndarray:
        values = np.stack([clues[name] for name in self.clues], dtype=np.float32).T
        return (np.clip(values, self.low, self.high) - self.mean) / self.spread

    def units(self, clues: dict[str, np.ndarray]) -> np.ndarray:
        values = self.standardised(clues)
        return np.hstack([values, np.tanh(values @ self.hidden + self.bias)])

    def merits(self, clues: dict[str, np.ndarray]) -> np.ndarray:
        return self.units(clues) @ self.ranking

    def probabilities(self, clues: dict[str, np.ndarray]) -> np.ndarray:
        odds = np.exp(self.units(clues) @ self.classes[:-1] + self.classes[-1])
        return odds / (1 + odds.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Coefficients:
    """`factors` weigh each kind of context in the combination. `thin_below` is by model.

    Without `trust` or `network`, that step is left out; the ablation does so.
    """

    factors: dict[str, float]
    thin_below: dict[str, int]
    network: Network | None
    trust: bool = True

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:12]

    def to_json(self) -> str:
        plain: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(self)}
        del plain["network"]
        if self.network:
            plain |= {name: array.tolist() for name, array in vars(self.network).items()}
        lines = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in plain.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def coefficients_file() -> Path:
    return folders.shipped("resources") / "ranking.json"


@cache
def fitted() -> Coefficients:
    stored = json.loads(coefficients_file().read_bytes())
    network = Network(*(_array(stored[field.name]) for field in fields(Network)))
    return Coefficients(stored["factors"], stored["thin_below"], network)


def _array(values: list[Any]) -> np.ndarray:
    return np.array(values, str if isinstance(values[0], str) else np.float32)
