/** Advice for a real board: place the pieces, tap the throws, and see the best plans. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS, type Move, Position } from "yutnori/core";
import { Board, type BoardProps } from "../board/board";
import { countAt, gameScene, placeName } from "../board/scene";
import { useAbout } from "../hooks";
import { firstProblem, type Input, readRules } from "../input";
import type { Fields, ViewKind, ViewProps } from "../link";
import { Button, PiecesChoice, Problem } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { Exactness } from "../parts/graph";
import { briefly, effectOf } from "../parts/picker";
import { usePlacer } from "../parts/placer";
import { RulesChoice, USUAL_RULES } from "../parts/rules";
import { ThrowKeys } from "../parts/sticks";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { asked } from "../play/match";
import { readPosition } from "../play/saved";
import { chanceText, say, spoken, t, throwName, throwsText } from "../words";
import { engine } from "../work/desks";
import { useJob } from "../work/job";
import { MemoryChoices } from "./memories";
import { changed, NO_BANK, withPieceMoved, withRules, withThrow } from "./position";

const PLANS = 4;

interface Plan {
  moves: Move[];
  after: Position;
  chance: string;
}

function readBest(fields: Fields): Input<Position> {
  const rules = readRules(fields.rules);
  const position = readPosition(fields.position, Position.start({ rules: rules.value }));
  const { a, b, turn } = position.value;
  // After a Nak in the link, the advice is for the team that throws next.
  const value = turn === "A" ? position.value : changed(position.value, { a: b, b: a });
  return { value, problem: firstProblem(rules, position) };
}

function summary(fields: Fields): string | undefined {
  const { value, problem } = readBest(fields);
  if (problem) return problem;
  const { a, b } = value;
  const listed = (places: Position["a"]) =>
    places
      .filter((place) => place !== "w")
      .map(placeName)
      .join(", ");
  return (listed(a) || listed(b)) && t("best.summary", listed(a) || "–", listed(b) || "–");
}

function fieldsOf(position: Position): Fields {
  return { rules: position.rules.name, position: position.toString() };
}

function follow(position: Position, notations: string[]): Omit<Plan, "chance"> {
  let after = position;
  const moves = notations.map((notation) => {
    const move = after.move(notation);
    after = after.play(move);
    return move;
  });
  return { moves, after };
}

function Plans(props: { plans: Plan[]; shown: number; show: (index: number) => void }): VNode {
  return (
    <div class="plans">
      {props.plans.map(({ moves, chance }, index) => (
        <button key={index} aria-pressed={index === props.shown} onClick={() => props.show(index)}>
          <span class="grow">
            {moves.map((move, i) => (
              <span key={i} class="step">
                {moves.length > 1 && <i>{i + 1}</i>}
                {throwName(move.throw)} {briefly(move)} {effectOf(move)}{" "}
              </span>
            ))}
          </span>
          <strong>{chance}</strong>
        </button>
      ))}
    </div>
  );
}

function Details(props: ViewProps & { position: Position; plan?: Plan; exact?: boolean }): VNode {
  const { position, plan, exact, replace } = props;
  const apply = ({ a, b, memories, bank, owed, turn }: Position) => {
    const hand = turn === "A" ? { bank, owed } : NO_BANK;
    replace(fieldsOf(changed(position, { a, b, memories, ...hand })));
  };
  return (
    <>
      {exact !== undefined && (
        <div class="card">
          {plan && (
            <ol>
              {plan.moves.map((move, i) => (
                <li key={i}>{say(move.description)}.</li>
              ))}
            </ol>
          )}
          {plan && !plan.after.winner && (
            <Button label={t("best.apply")} press={() => apply(plan.after)} />
          )}
          <Exactness exact={exact} />
        </div>
      )}
      <div class="card">
        <div class="pair">
          <Button
            label={t("best.swap")}
            press={() =>
              replace(fieldsOf(changed(position, { a: position.b, b: position.a, ...NO_BANK })))
            }
          />
          <Button
            label={t("best.clear")}
            press={() =>
              replace(fieldsOf(Position.start({ rules: position.rules, pieces: position.pieces })))
            }
          />
        </div>
        <PiecesChoice
          legend={t("pieces-a-team")}
          pieces={{ value: position.pieces }}
          most={LIMITS.pieces}
          choose={(count) =>
            replace(fieldsOf(Position.start({ rules: position.rules, pieces: Number(count) })))
          }
        />
        <RulesChoice
          rules={position.rules}
          choose={(rules) => props.step(fieldsOf(withRules(position, rules)))}
        />
      </div>
      <Earlier title={t("best.earlier")} view="best" fields={props.fields} summary={summary} />
    </>
  );
}

function usePieces(position: Position, set: (position: Position) => void) {
  const placer = usePlacer({
    teams: position,
    name: (team) => t(team === "A" ? "best.ours" : "best.theirs"),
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

function drawn(moves: Move[]): Pick<BoardProps, "arrows" | "tags"> {
  const text = (move: Move, i: number) =>
    moves.length > 1 ? String(i + 1) : throwName(move.throw);
  return {
    arrows: moves.map((move) => ({ move, kind: "advised" })),
    tags: moves.map((move, i) => ({
      place: move.destination,
      kind: "advised",
      text: text(move, i),
    })),
  };
}

function BestView(props: ViewProps): VNode {
  const { value: position, problem } = useMemo(
    () => readBest(props.fields),
    [props.fields, spoken()],
  );
  const { rules, bank, throwDue } = position;
  // A link that could not be shown stays in the list of earlier boards.
  const set = (next: Position) => (problem ? props.replace : props.edit)(fieldsOf(next));
  const placer = usePieces(position, set);
  const job = useJob(engine, "plans", problem ? undefined : [asked(position), PLANS]);
  const { exact, win = 0 } = job.result ?? {};
  const plans =
    job.result?.plans.map((plan) => ({
      ...follow(position, plan.moves),
      chance: chanceText(plan.win, !!exact),
    })) ?? [];
  const [shown = 0, show] = useAbout<number>(position);
  const moves = plans[shown]?.moves ?? [];
  const spendNow = changed(position, { owed: 0 });
  const controls = (
    <>
      <ThrowKeys
        rules={rules}
        throws={rules.throws}
        held={bank}
        pick={(thrown) => set(withThrow(position, thrown))}
      >
        <Button
          kind="bare"
          icon="erase"
          label={t("best.no-throws")}
          off={!bank.length}
          press={() => props.step(fieldsOf(changed(position, NO_BANK)))}
        />
      </ThrowKeys>
      <MemoryChoices position={position} set={set} />
      <div class="answer" aria-live="polite">
        <Problem text={problem} />
        <Working job={job} command={`yut odds --rules ${rules.name} "${position.toString()}"`} />
        <Plans plans={plans} shown={shown} show={show} />
        {throwDue && !problem && (
          <>
            {job.result && <h3>{t("best.chance", chanceText(win, !!exact))}</h3>}
            <p class="note">
              {bank.length
                ? t("best.throw-again", throwsText(bank))
                : `${placer.advice} ${t("best.advice")}`}
            </p>
            {!spendNow.throwDue && (
              <Button label={t("best.spend-now")} press={() => set(spendNow)} />
            )}
          </>
        )}
      </div>
    </>
  );
  return (
    <View
      kind="best"
      title={t("best.title")}
      intro={t("best.intro")}
      head={placer.tools}
      board={<Board scene={gameScene(position)} targets={placer.targets} {...drawn(moves)} />}
      controls={controls}
    >
      <Details {...props} position={position} plan={plans[shown]} exact={exact} />
    </View>
  );
}

export const BEST: ViewKind = { View: BestView, fresh: () => ({ rules: USUAL_RULES }), summary };
