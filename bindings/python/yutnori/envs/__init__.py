"""Environments for training agents. They need the "envs" extra.

`YutEnv` and `YutVectorEnv` are Gymnasium's, for one agent. Importing this module registers them as
"yutnori/Yut-v0", for `make` and `make_vec`. `YutAECEnv` is PettingZoo's, with an agent a team.
"""

import gymnasium

from ._aec import YutAECEnv
from ._encoding import ACTIONS, action_of, observe
from ._gym import YutEnv
from ._solo import Policy
from ._vector import YutVectorEnv

__all__ = ["ACTIONS", "Policy", "YutAECEnv", "YutEnv", "YutVectorEnv", "action_of", "observe"]

gymnasium.register(
    "yutnori/Yut-v0", "yutnori.envs:YutEnv", vector_entry_point="yutnori.envs:YutVectorEnv"
)
