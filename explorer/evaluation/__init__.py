"""Test sets, scores against a wordnet, and the experiments of both studies, as plain data."""

from explorer.evaluation.catalogue import EXPERIMENTS, QUICK
from explorer.evaluation.running import Evaluation, evaluate
from explorer.evaluation.scores import paired_test
from explorer.evaluation.trial import Options, Result

__all__ = ["EXPERIMENTS", "QUICK", "Evaluation", "Options", "Result", "evaluate", "paired_test"]
