import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS, type Player, type Rules } from "yutnori/core";
import type { Fields } from "../link";
import { Button, Choice, PiecesChoice } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { RulesChoice } from "../parts/rules";
import { t } from "../words";
import type { Match } from "./match";
import { opponentOf, randomSeed } from "./saved";

const LEVELS = ["easy", "medium", "hard", "best"] as const;

/** The changes that leave a game's settings, and nothing of its play. */
export function anew(): Fields {
  const names = ["throws", "moves", "position", "first", "from", "teams", "c", "d"];
  const gone = names.map((name) => [name, undefined]);
  return { ...(Object.fromEntries(gone) as Fields), seed: randomSeed() };
}

export function SticksChoice(props: { real: boolean; choose: (real: boolean) => void }): VNode {
  return (
    <Choice
      legend={t("play.sticks")}
      options={[
        [false, t("play.screen-sticks")],
        [true, t("play.real-sticks")],
      ]}
      value={props.real}
      choose={props.choose}
    />
  );
}

/** Nothing changes until the game is started. */
export function Setup(props: {
  match: Match;
  rules: Rules;
  start: (changes: Fields) => void;
  close: () => void;
}): VNode {
  const { game, realSticks } = props.match;
  const [rules, setRules] = useState(props.rules);
  const [pieces, setPieces] = useState(String(game.start.pieces));
  const [opponent, setOpponent] = useState<Player>(opponentOf(game));
  const [real, setReal] = useState(realSticks);
  const start = () => {
    const sticks = real ? "real" : undefined;
    props.start({
      ...anew(),
      flat: undefined,
      rules: rules.name,
      pieces,
      b: opponent,
      sticks,
    });
    props.close();
  };
  return (
    <Dialog title={t("play.new")} close={props.close}>
      <Choice
        legend={t("play.opponent")}
        options={[
          [false, t("play.engine")],
          [true, t("player.human")],
        ]}
        value={opponent === "human"}
        choose={(human) => setOpponent(human ? "human" : "medium")}
      />
      {opponent !== "human" && (
        <Choice<Player>
          legend={t("play.level")}
          options={LEVELS.map((level) => [level, t(`player.${level}`)])}
          value={opponent}
          choose={setOpponent}
        />
      )}
      <SticksChoice real={real} choose={setReal} />
      <PiecesChoice
        legend={t("pieces-a-team")}
        pieces={{ value: Number(pieces) }}
        most={LIMITS.pieces}
        choose={setPieces}
      />
      <RulesChoice rules={rules} choose={setRules} />
      <div class="bar">
        {game.events.length > 0 && <p class="note">{t("play.kept")}</p>}
        <Button kind="primary" label={t("play.start")} press={start} />
      </div>
    </Dialog>
  );
}
