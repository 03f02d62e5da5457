#!/usr/bin/env python3
"""Fits a game's chance of winning to recorded games, and writes its weights as integers. `scripts/learn` runs it."""

import argparse
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

Array = Any
Network = dict[str, tuple[Array, Array]]

# As in crates/bots/src/chance/network.rs.
SIGNAL, WEIGHT, MOST_SIGNAL, MOST_WEIGHT = 256, 1024, 16, 4
BATTLE = {"unit": (48, 48), "summary": (48, 24), "field": (96, 48), "verdict": (48, 1)}
CAMPAIGN = {"house": (88, 48), "summary": (48, 24), "standing": (24, 6), "deeds": (88, 32), "task": (32, 5)}
USUAL_UNITS, HOUSES, NO_TASK = 4, 5, 5
BATCH = 512


def sums(network: Network, layer: str, signals: Array) -> Array:
    weights, biases = network[layer]
    return signals @ weights + biases


def passed(network: Network, layer: str, signals: Array) -> Array:
    return jnp.clip(sums(network, layer, signals), 0, MOST_SIGNAL)


def rows(stems: list[Path], suffix: str, width: int) -> Array:
    return np.concatenate([np.fromfile(stem.with_suffix(suffix), "<i2").reshape(-1, width) for stem in stems])


@dataclass
class Games:
    """Positions in the order of play. A result, like a forecast, has a chance for each side."""

    layers: dict[str, tuple[int, int]]
    places: Array
    results: Array
    batch: Callable[[Array], tuple[Array, ...]]
    # Gives the log of each side's chance, and any further loss.
    forecast: Callable[..., tuple[Array, Array]]
    last_layer: str
    # A position is taught its successor's forecast, with this share of what came after that.
    hindsight: float
    decay: float


def battles(stems: list[Path]) -> Games:
    fields, units = rows(stems, ".positions", 6 + 48), rows(stems, ".units", 48)
    places, sides, results, counts, owns, starting = fields[:, :6].T.astype(np.int64)
    firsts = np.cumsum(counts) - counts
    room = int(BATCH * counts.mean() * 1.1)

    def batch(chosen: Array) -> tuple[Array, ...]:
        position = np.repeat(np.arange(len(chosen)), counts[chosen])
        within = np.arange(len(position)) - (np.cumsum(counts[chosen]) - counts[chosen])[position]
        # Each batch has one shape, so that it is compiled once. The spare rows belong to no army.
        spare = -len(position) % room
        armies = np.pad(2 * position + (within >= owns[chosen][position]), (0, spare), constant_values=2 * BATCH)
        own = units[np.pad(firsts[chosen][position] + within, (0, spare))]
        return own, armies, starting[chosen], fields[chosen, 6:], sides[chosen]

    def forecast(network: Network, *batch: Array) -> tuple[Array, Array]:
        units, armies, starting, field, side = batch
        summaries = passed(network, "summary", passed(network, "unit", units / SIGNAL))
        both = jax.ops.segment_sum(summaries, armies, 2 * BATCH, indices_are_sorted=True).reshape(BATCH, -1)
        both = jnp.minimum(both * USUAL_UNITS / starting[:, None], MOST_SIGNAL)
        odds = sums(network, "verdict", passed(network, "field", jnp.hstack([both, field / SIGNAL])))[:, 0]
        first = jnp.where(side == 0, odds, -odds)
        return jax.nn.log_sigmoid(jnp.stack([first, -first], 1)), 0.0

    first = np.where(sides == 0, results, 2 - results) / 2
    return Games(BATTLE, places, np.stack([first, 1 - first], 1), batch, forecast, "verdict", 0.8, 0.02)


def campaigns(stems: list[Path]) -> Games:
    positions = rows(stems, ".positions", 3 + HOUSES + HOUSES * 88)

    def batch(chosen: Array) -> tuple[Array, ...]:
        taken = positions[chosen]
        return taken[:, 3 + HOUSES :].reshape(-1, HOUSES, 88), taken[:, 3 : 3 + HOUSES].astype(int), taken[:, 1]

    def forecast(network: Network, *batch: Array) -> tuple[Array, Array]:
        houses, tasks, count = batch
        houses, plays = houses / SIGNAL, jnp.arange(HOUSES) < count[:, None]
        standing = sums(network, "standing", passed(network, "summary", passed(network, "house", houses)))
        own = jnp.take_along_axis(standing, tasks[..., None], 2)[..., 0]
        guesses = sums(network, "task", passed(network, "deeds", houses))
        wrong = optax.softmax_cross_entropy_with_integer_labels(guesses, tasks % NO_TASK)
        return jax.nn.log_softmax(jnp.where(plays, own, -30)), (wrong * (tasks != NO_TASK)).mean()

    return Games(CAMPAIGN, positions[:, 0], np.eye(HOUSES)[positions[:, 2]], batch, forecast, "standing", 0.9, 0.3)


def batches(positions: Array) -> Iterator[Array]:
    return (np.resize(positions[first : first + BATCH], BATCH) for first in range(0, len(positions), BATCH))


def targets(games: Games, forecasts: Array) -> Array:
    """Temporal differences: far less noisy than results alone."""
    wanted, goes_on = games.results.copy(), np.append(games.places[1:] > 0, False)
    for place in range(games.places.max() - 1, -1, -1):
        here = np.flatnonzero((games.places == place) & goes_on)
        wanted[here] = games.hindsight * wanted[here + 1] + (1 - games.hindsight) * forecasts[here + 1]
    return wanted


def fit(games: Games, epochs: int) -> Network:
    rng, count = np.random.default_rng(0), len(games.places)
    is_kept_back = np.cumsum(games.places == 0) % 12 == 0
    taught = np.flatnonzero(~is_kept_back)
    network: Network = {
        name: (rng.normal(0, shape[0] ** -0.5, shape).astype("f"), np.zeros(shape[1], "f"))
        for name, shape in games.layers.items()
    }
    rate = optax.cosine_decay_schedule(0.003, epochs * len(taught) // BATCH, 0.01)
    optimiser = optax.adamw(rate, weight_decay=games.decay)

    def loss(network: Network, batch: tuple[Array, ...], wanted: Array) -> Array:
        logs, besides = games.forecast(network, *batch)
        return besides - (wanted * logs).sum(1).mean()

    def learn(network: Network, state: Array, batch: tuple[Array, ...], wanted: Array) -> tuple[Network, Array]:
        steps, state = optimiser.update(jax.grad(loss)(network, batch, wanted), state, network)
        return jax.tree.map(lambda it, step: jnp.clip(it + step, -MOST_WEIGHT, MOST_WEIGHT), network, steps), state

    step, forecast = jax.jit(learn), jax.jit(games.forecast)
    state, wanted = optimiser.init(network), games.results
    for epoch in range(epochs):
        for chosen in batches(rng.permutation(taught)):
            network, state = step(network, state, games.batch(chosen), wanted[chosen])
        logs = np.concatenate([forecast(network, *games.batch(chosen))[0] for chosen in batches(np.arange(count))])
        losses = -(games.results * logs[:count]).sum(1)
        print(
            f"pass {epoch + 1}: loss {losses[taught].mean():.4f}, on games kept back {losses[is_kept_back].mean():.4f}"
        )
        wanted = targets(games, np.exp(logs[:count]))
    scale = best_scale(logs[:count][is_kept_back], games.results[is_kept_back])
    weights, biases = network[games.last_layer]
    return network | {games.last_layer: (np.clip(scale * weights, -MOST_WEIGHT, MOST_WEIGHT), scale * biases)}


def best_scale(logs: Array, results: Array) -> float:
    """A network is too sure of the games that taught it, so its log odds are scaled to suit those kept back."""
    scales = np.linspace(0.8, 1.1, 31)
    return float(max(scales, key=lambda scale: (results * jax.nn.log_softmax(scale * logs)).sum()))


def write(network: Network, path: Path) -> None:
    def whole(numbers: Array, one: int) -> list[int]:
        return [round(float(number) * one) for number in np.asarray(numbers).T.ravel()]

    layers = {name: {"weights": whole(it[0], WEIGHT), "biases": whole(it[1], SIGNAL)} for name, it in network.items()}
    lines = (f'"{name}":{json.dumps(layer, separators=(",", ":"))}' for name, layer in layers.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["battle", "campaign"])
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("records", type=Path, nargs="+", help="the stems of recorded games")
    parser.add_argument("--passes", type=int, default=6)
    options = parser.parse_args()
    games = battles(options.records) if options.game == "battle" else campaigns(options.records)
    write(fit(games, options.passes), options.weights)


if __name__ == "__main__":
    main()
