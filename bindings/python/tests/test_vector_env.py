import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from program import ROOT
from yutnori import IllegalError
from yutnori.envs import YutEnv, YutVectorEnv, action_of, observe


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def test_gymnasium_makes_and_wraps_it():
    envs = gymnasium.make_vec("yutnori/Yut-v0", num_envs=8, rules="common", opponent="random")
    assert isinstance(envs, YutVectorEnv)
    wrapped, episodes = DictInfoToList(RecordEpisodeStatistics(envs)), []
    seen, infos = wrapped.reset(seed=1)
    for _ in range(200):
        assert seen in envs.observation_space
        actions = envs.action_space.sample(tuple(info["action_mask"] for info in infos))
        seen, _, _, _, infos = wrapped.step(actions)
        episodes += [info["episode"]["r"] for info in infos if "episode" in info]
    assert set(episodes) == {1, -1}


@pytest.mark.parametrize("opponent", ["easy", first_legal])
def test_a_vector_of_one_is_gymnasiums_own_vector_of_single_environments(engine, opponent):
    ours = YutVectorEnv(1, engine, opponent=opponent)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: YutEnv(engine, opponent=opponent)])
    ours.reset(seed=1)
    _, info = theirs.reset(seed=1)
    for step in range(300):
        actions = [1] if step == 100 else info["action_mask"].argmax(axis=1)
        *expected, info = theirs.step(np.array(actions))
        *found, own_info = ours.step(actions)
        np.testing.assert_equal(found, expected)
        np.testing.assert_equal(own_info["action_mask"], info["action_mask"])


@pytest.mark.parametrize("opponent", ["capture", first_legal])
def test_the_arrays_describe_each_game(opponent):
    envs = YutVectorEnv(16, rules="common", pieces=2, teams=3, opponent=opponent, skip_forced=True)
    seen, info = envs.reset(seed=1)
    paid = set()
    for _ in range(60):
        seen, rewards, ended, _, info = envs.step(first_legal(seen, info["action_mask"]))
        for row, (game, team) in enumerate(zip(envs.games, envs.teams, strict=True)):
            position = game.position
            legal = sorted(action_of(move, "common") for move in position.moves())
            assert np.array_equal(seen[row], observe(position, team))
            assert np.flatnonzero(info["action_mask"][row]).tolist() == legal
            assert ended[row] == bool(position.winner)
            assert ended[row] or (position.turn == team and len(legal) > 1)
            assert rewards[row] == {None: 0, team: 1}.get(position.winner, -0.5)
            paid.add((team, rewards[row]))
    assert len(paid) == 9


def test_losses_are_the_engines(engine):
    envs = YutVectorEnv(8, engine, opponent="random")
    seen, info = envs.reset(seed=1)
    for _ in range(30):
        seen, _, _, _, info = envs.step(first_legal(seen, info["action_mask"]))
        for game, losses in zip(envs.games, envs.losses(), strict=True):
            position, expected = game.position, np.full(360, np.nan)
            for move in position.moves():
                expected[action_of(move, "family")] = engine.loss(position, move)
            np.testing.assert_equal(losses, expected)


@pytest.mark.parametrize("copy", [True, False])
def test_arrays_are_reused_only_when_asked(engine, copy):
    envs = YutVectorEnv(4, engine, opponent="random", copy=copy)
    first, info = envs.reset(seed=1)
    assert np.shares_memory(first, envs.step(first_legal(first, info["action_mask"]))[0]) != copy


@pytest.mark.parametrize("actions", [[0], [0, 360], [0, -1], [0.0, 1.0], [[0, 1]]])
def test_bad_actions_change_nothing(engine, actions):
    envs = YutVectorEnv(2, engine, opponent="random")
    with pytest.raises(IllegalError, match="reset"):
        envs.step([0, 0])
    envs.reset(seed=1)
    before = list(map(str, envs.games))
    with pytest.raises(ValueError, match=r"expected integers|must be from"):
        envs.step(actions)
    assert list(map(str, envs.games)) == before


def test_an_opponents_fault_is_raised_and_asks_for_a_reset(engine):
    envs = YutVectorEnv(4, engine, opponent=lambda _, masks: masks.argmin(axis=1), team="B")
    with pytest.raises(IllegalError, match="the opponent chose"):
        envs.reset(seed=1)
    with pytest.raises(IllegalError, match="reset"):
        envs.step([0] * 4)
    envs.opponent = "random"
    assert envs.reset(seed=1)[1]["action_mask"].any(axis=1).all()


def test_the_example_learns_to_beat_random_play():
    example = ROOT / "bindings/python/examples/train.py"
    output = subprocess.check_output([sys.executable, example, "100", "200"], text=True)
    given_away = dict(re.findall(r"(.*): gives away (\S+) points", output))
    assert float(given_away["the network"]) < float(given_away["random"]) * 0.7


def test_a_game_that_another_thread_is_playing_is_out_of_reach():
    envs = YutVectorEnv(200, position="3,7,9,w/5,8,w,w;bank=gul")
    seen, info = envs.reset(seed=1)
    game, refusals = envs.games[0], 0
    with ThreadPoolExecutor(1) as pool:
        stepped = pool.submit(envs.step, first_legal(seen, info["action_mask"]))
        while not (stepped.done() or refusals):
            try:
                str(game)
            except RuntimeError:
                refusals += 1
        stepped.result()
    assert refusals
    assert game.events
