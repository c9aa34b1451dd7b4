/** The view of advice for a real board: place the pieces, tap the throws, and see the best plans. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Position } from "yutnori/core";
import { Board } from "../board/board";
import { countAt, gameScene } from "../board/scene";
import { useAbout } from "../hooks";
import { dangersDrawn, merged, Reason } from "../learn/reason";
import type { ViewKind, ViewProps } from "../link";
import { Button, Problem } from "../parts/controls";
import { Exactness } from "../parts/graph";
import { usePlacer } from "../parts/placer";
import { houseRules } from "../parts/rules";
import { ThrowKeys } from "../parts/sticks";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { chanceText, spoken, t, throwsText } from "../words";
import { asked, useEngine } from "../work/ask";
import { MemoryChoices } from "./memories";
import { follow, planDrawn, Plans } from "./plans";
import { changed, NO_BANK, withPieceMoved, withThrow, withTurn } from "./position";
import {
  readTable,
  type Table,
  tableFields,
  TableSettings,
  tableSummary,
  teamLabel,
} from "./table";

const PLANS = 4;

type Setter = (position: Position) => void;

function usePieces(table: Table, set: Setter) {
  const { position } = table;
  const placer = usePlacer({
    teams: position,
    name: (team) => teamLabel(table, team),
    left: (team) => countAt(position, team, "w"),
    add: (team, square) => set(withPieceMoved(position, team, "w", square)),
    remove: (team, square) => set(withPieceMoved(position, team, square, "w")),
  });
  const tray = (place: "w" | "f", from: "w" | "f") => ({
    place,
    label: t(`best.to-${place}`, placer.team),
    pick: () => set(withPieceMoved(position, placer.team, from, place)),
  });
  return { ...placer, targets: [...placer.targets, tray("w", "f"), tray("f", "w")] };
}

/** The keys always enter our own throws, so one makes it our turn. */
function Throws({ position, us, set, clear }: Table & { set: Setter; clear: Setter }): VNode {
  const ours = withTurn(position, us);
  const { rules, bank } = ours;
  return (
    <ThrowKeys
      rules={rules}
      throws={rules.throws}
      held={bank}
      pick={(thrown) => set(withThrow(ours, thrown))}
    >
      <Button
        kind="bare"
        icon="erase"
        label={t("best.no-throws")}
        off={!bank.length}
        press={() => clear(changed(position, NO_BANK))}
      />
    </ThrowKeys>
  );
}

/** While a throw is due: our chance, and what to do next. */
function BeforeThrow(props: Table & { chance?: string; advice: string; set: Setter }): VNode {
  const { position, us, chance, advice, set } = props;
  const { bank, turn } = position;
  const spendNow = changed(position, { owed: 0 });
  const ourNext = bank.length
    ? t("best.throw-again", throwsText(bank))
    : `${advice} ${t("best.advice")}`;
  return (
    <>
      {chance && <h3>{t(turn === us ? "best.chance" : "best.chance-waiting", chance)}</h3>}
      <p class="note">{turn === us ? ourNext : t("best.their-turn")}</p>
      {!spendNow.throwDue && <Button label={t("best.spend-now")} press={() => set(spendNow)} />}
    </>
  );
}

function BestView(props: ViewProps): VNode {
  const table = useMemo(() => readTable(props.fields), [props.fields, spoken()]);
  const { position, us, flat, problem } = table;
  const setter = (how: ViewProps["edit"]) => (next: Position) =>
    how(tableFields({ ...table, position: next }));
  // A link that could not be shown stays in the list of earlier boards.
  const set = setter(problem ? props.replace : props.edit);
  const placer = usePieces(table, set);
  const job = useEngine(position, "plans", problem ? undefined : [asked(position, flat), PLANS]);
  const { exact = false, wins, plans: rated = [], advice } = job.result ?? {};
  const plans = rated.map(({ moves, win }) => ({
    ...follow(position, moves),
    chance: chanceText(win, exact),
  }));
  const [shown = 0, show] = useAbout<number>(position);
  const plan = plans[shown];
  const dangers = advice && !shown ? dangersDrawn(advice.reason) : {};
  const command = `yut odds --rules ${position.rules.name} "${position.toString()}"`;
  const controls = (
    <>
      <Throws {...table} set={set} clear={setter(props.step)} />
      <MemoryChoices position={position} set={set} />
      <div class="answer" aria-live="polite">
        <Problem text={problem} />
        <Working job={job} command={command} />
        <Plans plans={plans} shown={shown} show={show} />
        {advice && <Reason position={position} advice={advice} />}
        {position.throwDue && !problem && (
          <BeforeThrow
            {...table}
            set={set}
            advice={placer.advice}
            chance={wins && chanceText(wins[us] ?? 0, exact)}
          />
        )}
      </div>
    </>
  );
  const drawn = merged({ targets: placer.targets, ...planDrawn(plan?.moves ?? []) }, dangers);
  return (
    <View
      kind="best"
      title={t("best.title")}
      intro={t("best.intro")}
      head={placer.tools}
      board={<Board scene={gameScene(position)} {...drawn} />}
      controls={
        <>
          {controls}
          {plan && !plan.after.winner && (
            <Button once label={t("best.apply")} press={() => setter(props.replace)(plan.after)} />
          )}
        </>
      }
    >
      {job.result && <Exactness exact={exact} />}
      <TableSettings {...props} table={table} />
    </View>
  );
}

export const BEST: ViewKind = {
  View: BestView,
  fresh: () => ({ rules: houseRules().name }),
  summary: tableSummary,
};
