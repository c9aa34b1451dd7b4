import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from games import SOME_RULES, positions_of, random_game
from yutnori import LEVELS, Engine, IllegalError, Position
from yutnori.envs import YutAECEnv, YutEnv, action_of, observe


# PettingZoo advises against a mask in the observation, but for its own games, which it lists.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize(("rules", "pieces"), [("family", 4), ("contest", 1)])
def test_pettingzoo_accepts_it(rules, pieces):
    engine = Engine(rules, pieces)
    api_test(YutAECEnv(engine), num_cycles=300)
    seed_test(lambda: YutAECEnv(engine))


@pytest.mark.parametrize("level", LEVELS)
def test_gymnasium_accepts_it(engine, level):
    check_env(gymnasium.make("yutnori/Yut-v0", engine=engine, opponent=level).unwrapped)


@pytest.mark.parametrize("rules", SOME_RULES)
def test_each_move_has_its_own_action(rules):
    for position in positions_of(random_game(8, rules, 4)):
        assert len({action_of(move, rules) for move in position.moves()}) == len(position.moves())


def test_the_encoding_is_as_documented():
    position = Position.parse("5,5/3,w;bank=gae")
    assert [action_of(position.move(text), "family") for text in ("5-21", "5-7")] == [70, 71]
    seen = observe(position, "A")
    assert {i: seen[i] for i in np.flatnonzero(seen)} == {5: 2, 34: 1, 60: 1, 63: 1, 69: 1}
    assert list(np.flatnonzero(observe(position, "B"))) == [3, 29, 36, 63]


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


def test_two_agents_are_paid_by_the_result(engine):
    env, paid = YutAECEnv(engine), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, paid[agent], over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    first = 1 if env.game.position.winner == "A" else -1
    assert paid == {"player_0": first, "player_1": -first}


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
