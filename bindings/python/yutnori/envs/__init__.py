"""Environments for training agents. They need the "envs" extra.

`YutAECEnv` is PettingZoo's, for two agents. `YutEnv` is Gymnasium's, against a level, and importing
this module registers it as "yutnori/Yut-v0".
"""

import gymnasium

from ._aec import YutAECEnv
from ._gym import YutEnv
from ._play import ACTIONS, action_of, observe

__all__ = ["ACTIONS", "YutAECEnv", "YutEnv", "action_of", "observe"]

gymnasium.register("yutnori/Yut-v0", "yutnori.envs:YutEnv")
