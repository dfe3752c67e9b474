"""The three small fits: factors, the ranking network, and the classes."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

_SHRINK = 2.0


def _solve(loss, start, steps):
    def scaled(x):
        value, gradient = loss(x.astype(np.float32))
        return value / 1000, gradient.astype(float) / 1000

    return minimize(scaled, start, jac=True, method="L-BFGS-B", options={"maxiter": steps}).x


def _first_place(merits, usable, wishes):
    """Cross-entropy of who comes first in each row, and its gradient."""
    logs = log_softmax(np.where(usable, merits, np.float32(-60)), axis=1)
    gradient = np.exp(logs) * wishes.sum(axis=1, keepdims=True) - wishes
    return -(wishes * logs).sum(dtype=float), gradient * usable


def fit_factors(dots, squares, ids, others, usable, wishes):
    """`dots` is kinds x words x neighbours, `squares` kinds x all words; `others` are controls."""
    kinds = len(dots)

    def loss(x):
        factors, (up, down), rest = np.exp(x[:kinds]), x[kinds : kinds + 2], x[kinds + 2 :]
        products, lengths = np.tensordot(factors, dots, 1) + 0.1, factors @ squares + 1
        logs, log_lengths = np.log(products), np.log(lengths)[ids]
        value, slope = _first_place(up * logs - down * log_lengths + others @ rest, usable, wishes)
        by_word = np.bincount(ids.ravel(), slope.ravel(), len(lengths)) / lengths
        by_factor = up * np.tensordot(dots, slope / products) - down * (squares @ by_word)
        return value + 3 * x[:kinds] @ x[:kinds], np.concatenate(
            [
                by_factor * factors + 6 * x[:kinds],
                [(slope * logs).sum(), -(slope * log_lengths).sum()],
                np.tensordot(slope, others),
            ]
        )

    start = np.concatenate([np.zeros(kinds), [4, 1], np.zeros(others.shape[-1])])
    return np.exp(_solve(loss, start, 60)[:kinds])


def fit_network(clues, gaps, usable, wishes, units, seed):
    """Returns the hidden layer, its bias, and the weights of the clues and of the units."""
    width, marks = clues.shape[-1], gaps.shape[-1]
    flat, ends = clues.reshape(-1, width), np.cumsum([marks, width, width * units, units])

    def loss(x):
        control, direct, hidden, bias, out = np.split(x, ends)
        active = np.tanh(flat @ hidden.reshape(width, units) + bias)
        merits = (flat @ direct + active @ out).reshape(usable.shape) + gaps @ control
        value, slope = _first_place(merits, usable, wishes)
        line = slope.ravel()
        inner = (1 - active**2) * line[:, None]
        parts = [np.tensordot(slope, gaps), line @ flat, (flat.T @ inner * out).ravel()]
        gradient = np.concatenate([*parts, inner.sum(axis=0) * out, line @ active])
        return value + _SHRINK * x @ x, gradient + 2 * _SHRINK * x

    start = np.random.default_rng(seed).normal(0, 0.15, ends[-1] + units)
    start[: ends[1]] = 0
    _, direct, hidden, bias, out = np.split(_solve(loss, start, 60), ends)
    return hidden.reshape(width, units), bias, direct, out


def fit_classes(units, classes, count):
    """Multinomial logistic regression against class 0. The last row is the constant."""
    inputs = np.column_stack([units, np.ones(len(units))]).astype(np.float32)
    truth = np.eye(count + 1, dtype=np.float32)[classes]

    def loss(x):
        weights = x.reshape(-1, count)
        logs = log_softmax(np.pad(inputs @ weights, ((0, 0), (1, 0))), axis=1)
        shrunk = np.pad(weights[:-1], ((0, 1), (0, 0)))
        gradient = inputs.T @ (np.exp(logs) - truth)[:, 1:] + 2 * _SHRINK * shrunk
        return -(truth * logs).sum(dtype=float) + _SHRINK * (shrunk**2).sum(), gradient.ravel()

    return _solve(loss, np.zeros(inputs.shape[1] * count), 200).reshape(-1, count)
