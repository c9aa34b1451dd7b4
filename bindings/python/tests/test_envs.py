import copy
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from games import SOME_RULES
from yutnori import LEVELS, Engine, IllegalError, Position
from yutnori.envs import YutAECEnv, YutEnv, action_of, observe


# PettingZoo advises against a mask in the observation, but for its own games, which it lists.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize(
    ("rules", "pieces", "teams"), [("family", 4, 2), ("contest", 1, 2), ("common", 2, 4)]
)
def test_pettingzoo_accepts_it(rules, pieces, teams):
    engine = Engine(rules, pieces, teams=teams)
    api_test(YutAECEnv(engine), num_cycles=300)
    seed_test(lambda: YutAECEnv(engine))


@pytest.mark.parametrize("level", LEVELS)
def test_gymnasium_accepts_it(engine, level):
    check_env(gymnasium.make("yutnori/Yut-v0", engine=engine, opponent=level).unwrapped)


@pytest.mark.parametrize("rules", SOME_RULES)
def test_each_move_has_its_own_action_which_plays_it(rules):
    env, whim = YutAECEnv(rules=rules, teams=3), random.Random(1)
    for seed in range(10):
        env.reset(seed=seed)
        while moves := env.legal_moves:
            before, played = env.game.position, len(env.game.events)
            seen = env.observe(env.agent_selection)
            assert len(moves) == len(before.moves())
            assert sorted(moves) == np.flatnonzero(seen["action_mask"]).tolist()
            assert seen["observation"][100:102].tolist() == [1, 0]
            assert seen["observation"][102:].sum() == len(before.memories)
            backwards = [action for action, move in moves.items() if move.throw == "Backdo"]
            action = whim.choice(backwards or list(moves))
            env.step(action)
            assert env.game.events[played].move == moves[action]


def test_the_encoding_is_as_documented():
    position = Position.parse("5,5/3,w;bank=gae")
    assert [action_of(position.move(text), "family") for text in ("5-21", "5-7")] == [70, 71]
    seen = observe(position, "A")
    assert {i: seen[i] for i in np.flatnonzero(seen)} == {5: 2, 34: 1, 60: 1, 63: 1, 69: 1}
    assert list(np.flatnonzero(observe(position, "B"))) == [3, 29, 36, 63]


def test_memories_and_more_teams_extend_the_observation():
    position = Position.parse("22@26,w/0@19,w/f,15", "common")
    seen = observe(position, "B")
    assert seen.shape == (108,)
    assert np.flatnonzero(seen).tolist() == [0, 29, 46, 61, 84, 91, 99, 105, 106]
    assert observe(position, "C")[100:102].tolist() == [0, 1]
    assert observe(Position.start(rules="family,way=fixed,empty=do"), "A").shape == (70,)


def test_losses_add_up_to_the_review_and_the_reward_is_the_result(engine):
    env, rewards = YutEnv(engine, opponent="easy"), set()
    env.action_space.seed(0)
    for seed in range(20):
        _, info = env.reset(seed=seed)
        lost, over = 0, False
        while not over:
            assert np.array_equal(np.isfinite(env.losses()), info["action_mask"])
            action = env.action_space.sample(info["action_mask"])
            lost += env.loss(action)
            _, reward, over, _, info = env.step(action)
        assert lost == pytest.approx(engine.review(env.game)[env.team].given_away)
        assert reward == (1 if env.game.position.winner == env.team else -1)
        rewards.add((env.team, reward))
    assert len(rewards) == 4


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_the_winner_is_paid_by_the_others(teams):
    env, paid = YutAECEnv(pieces=3, teams=teams), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, paid[agent], over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    assert paid.pop(f"player_{'ABCD'.index(env.game.position.winner)}") == 1
    assert list(paid.values()) == [-1 / (teams - 1)] * (teams - 1)


def test_an_illegal_action_loses(engine):
    alone, both = YutEnv(engine), YutAECEnv(engine)
    alone.reset(seed=1)
    both.reset(seed=1)
    _, reward, over, _, info = alone.step(1)
    both.step(1)
    assert (reward, over, info["illegal"]) == (-1, True, True)
    assert both.rewards == {"player_0": -1, "player_1": 1}
    with pytest.raises(IllegalError, match="reset"):
        alone.step(0)


def test_an_estimated_loss_must_be_asked_for():
    env = YutEnv()
    env.reset(seed=1)
    with pytest.raises(ValueError, match="estimate=True"):
        env.losses()
    assert np.nanmin(env.losses(estimate=True)) == 0


@pytest.mark.parametrize("kind", [YutEnv, YutAECEnv])
def test_reset_starts_from_a_position_and_refuses_other_options(engine, kind):
    env, text = kind(engine), "3,w/5,w;bank=gae"
    for given in (text, Position.parse(text)):
        env.reset(seed=1, options={"position": given})
        assert env.game.position == Position.parse(text)
    with pytest.raises(ValueError, match="'postion'"):
        env.reset(options={"postion": text})
    with pytest.raises(ValueError, match="is not of the game"):
        env.reset(options={"position": "3/5"})
    with pytest.raises(IllegalError, match="over"):
        env.reset(options={"position": Position("ff", [1, 2])})


def test_a_start_that_the_agent_never_moves_from_is_refused(engine):
    with pytest.raises(IllegalError, match="before the agent's"):
        YutEnv(engine, team="B").reset(options={"position": "0,f/5,w;bank=gae"})


def test_a_truncation_from_outside_retires_the_agents(engine):
    env = YutAECEnv(engine)
    env.reset(seed=1)
    before = env.game.events
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(5):
        assert env.last()[3]
        env.step(None)
    assert (env.agents, env.game.events) == ([], before)


def test_a_start_position_sets_the_game():
    env = gymnasium.make(
        "yutnori/Yut-v0", position="3/5/7;bank=gae", rules="common", opponent="random"
    )
    env.reset(seed=1)
    assert (env.unwrapped.engine.teams, env.unwrapped.team) == (3, "A")
    assert env.unwrapped.game.position == Position.parse("3/5/7;bank=gae", "common")


@pytest.mark.parametrize(
    "options", [{"rules": "common"}, {"piecs": 2}, {"opponent": "human"}, {"team": "C"}]
)
def test_an_option_that_cannot_hold_is_refused(engine, options):
    with pytest.raises((TypeError, ValueError)):
        YutEnv(engine, **options)


def test_a_copy_of_an_environment_plays_on_by_itself(engine):
    env = YutEnv(engine, opponent="easy")
    _, info = env.reset(seed=1)
    twin, before = copy.deepcopy(env), str(env.game)
    seen = twin.step(info["action_mask"].argmax())[0]
    assert str(env.game) == before != str(twin.game)
    assert np.array_equal(env.step(info["action_mask"].argmax())[0], seen)


def test_a_picture_shows_pieces_and_memories():
    def picture(text):
        env = YutAECEnv(position=text, rules="common", teams=3, render_mode="rgb_array")
        env.reset(seed=1)
        return env.render()

    boards = ("22,w/3,w/w,w", "22@21,w/3,w/w,w", "22,22/3,w/w,w", "22,w/3,w/w,f")
    pictures = [picture(board) for board in boards]
    assert (pictures[0].shape[2], pictures[0].dtype) == (3, np.uint8)
    assert len({image.tobytes() for image in pictures}) == len(boards)


def test_sticks_that_throw_for_ever_are_named_as_the_cause():
    with pytest.raises(IllegalError, match="more throws and moves than"):
        YutEnv(flat=1 - 1e-12, opponent="random").reset(seed=1)


@pytest.mark.parametrize("kind", [YutEnv, YutAECEnv])
def test_a_step_needs_a_reset(engine, kind):
    with pytest.raises(IllegalError, match="reset"):
        kind(engine).step(0)
