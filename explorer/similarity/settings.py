"""Everything that decides a ranking, as one frozen value, and its named presets."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from explorer.corpus.relations import RELATIONS
from explorer.errors import ExplorerError

SINGLE = tuple(relation.name for relation in RELATIONS)
COMBINED = "all"


class Weight(StrEnum):
    FR = "fr"
    MI = "mi"
    TT = "tt"
    SMOOTHED = "smoothed"


class Measure(StrEnum):
    COSINE = "cosine"
    DICE = "dice"


WEIGHT_TITLES = {"fr": "FR", "mi": "MI", "tt": "t-test", "smoothed": "smoothed MI"}
MEASURE_TITLES = {"cosine": "cosine", "dice": "Dice†"}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A cut-off keeps values at or above it. A limit of None keeps everything."""

    name: str = "custom"
    relations: tuple[str, ...] = SINGLE
    weight: str = "mi"
    measure: str = "cosine"
    cell_cutoff: int = 1
    row_cutoff: int = 1
    feature_limit: int | None = None
    combined_feature_limit: int | None = None
    vocabulary_limit: int | None = None
    names: bool = False
    mutual_apposition: bool = False
    normalise_coordination: bool = False
    tuned: bool = False

    def __post_init__(self) -> None:
        for kind, value, known in (
            ("weight", self.weight, WEIGHT_TITLES),
            ("measure", self.measure, MEASURE_TITLES),
        ):
            if value not in known:
                raise ExplorerError(f"There is no {kind} '{value}'. Choose {', '.join(known)}.")
        if not self.relations:
            raise ExplorerError("Choose at least one relation.")
        if unknown := set(self.relations) - set(SINGLE):
            choices = ", ".join(SINGLE)
            raise ExplorerError(f"There is no relation '{min(unknown)}'. Choose {choices}.")
        limits = (self.feature_limit, self.combined_feature_limit, self.vocabulary_limit)
        if min(self.cell_cutoff, self.row_cutoff, *(limit or 0 for limit in limits)) < 0:
            raise ExplorerError("Cut-offs and limits cannot be negative.")
        object.__setattr__(self, "relations", tuple(dict.fromkeys(self.relations)))

    def override(self, **changes: Any) -> Settings:
        """A copy with every change that is not None."""
        given: dict[str, Any] = {
            field: str(value) if isinstance(value, StrEnum) else value
            for field, value in changes.items()
            if value is not None
        }
        return replace(self, **given)

    @property
    def reranks(self) -> bool:
        """Whether the fitted coefficients apply. They hold for one weight and measure only."""
        return self.tuned and (self.weight, self.measure) == ("smoothed", "cosine")

    @cached_property
    def key(self) -> str:
        """Equal for settings that rank alike, whatever their name."""
        text = json.dumps(asdict(replace(self, name="")))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def describe(self) -> str:
        """For example "plas: MI, cosine, cell cut-off 2, row cut-off 2, ..."."""
        parts = [
            WEIGHT_TITLES[self.weight],
            MEASURE_TITLES[self.measure] + (", re-ranked" if self.reranks else ""),
            f"cell cut-off {self.cell_cutoff}",
            f"row cut-off {self.row_cutoff}",
            "relations " + " ".join(self.relations),
            "nouns and names" if self.names else "common nouns",
            self.vocabulary_limit and f"{self.vocabulary_limit:,} words",
            self.feature_limit and f"{self.feature_limit:,} features per relation",
            self.combined_feature_limit and f"{self.combined_feature_limit:,} features in all",
            self.mutual_apposition and "apposition in both directions",
            self.normalise_coordination and "coordination normalised",
        ]
        return f"{self.name}: " + ", ".join(str(part) for part in parts if part)


PRESETS = {
    "best": Settings(name="best", weight="smoothed", tuned=True),
    "plas": Settings(
        name="plas",
        relations=("su", "obj", "pc", "adj", "app", "cnj"),
        cell_cutoff=2,
        row_cutoff=2,
        names=True,
        mutual_apposition=True,
    ),
    "heylen": Settings(
        name="heylen", vocabulary_limit=10_000, feature_limit=1_000, combined_feature_limit=4_000
    ),
}


def preset(settings: Settings | str) -> Settings:
    """The preset of that name, or the settings themselves."""
    if isinstance(settings, Settings):
        return settings
    if settings not in PRESETS:
        raise ExplorerError(f"There is no preset '{settings}'. Choose {', '.join(PRESETS)}.")
    return PRESETS[settings]
