import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, Move } from "yutnori/core";
import { Board } from "../board/board";
import { PieceIcon } from "../board/piece";
import { gameScene } from "../board/scene";
import { useAbout, useFocusRescue } from "../hooks";
import { linkTo, readLink, type ViewKind, type ViewProps } from "../link";
import { Button } from "../parts/controls";
import { GameMoves, stepsOf } from "../parts/game-moves";
import { usePicker } from "../parts/picker";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { asked } from "../play/match";
import { gameFields, readGame, reviewLink } from "../play/saved";
import { Bank } from "../play/turn";
import { load } from "../store";
import { chanceText, spoken, t } from "../words";
import { engine } from "../work/desks";
import { useJob } from "../work/job";
import { OtherGames, readRecord, RecordCard, recordSummary } from "./record";
import { costlyDecisions, type Decision, Figures, Grade, points, withThrow } from "./report";

function playOn(game: Game, decision?: Decision): string {
  const fields = gameFields(game, decision?.index);
  // Whoever tries B's decision again must be the one to make it.
  return linkTo("play", {
    ...fields,
    b: decision?.team === "B" ? "human" : fields.b,
    from: "review",
  });
}

function Line(props: {
  kind: "played" | "advised";
  label: string;
  move: Move;
  chance: string;
}): VNode {
  return (
    <p class="row">
      <span class={`tag ${props.kind}`}>{props.label}</span>
      <span class="grow">{withThrow(props.move)}</span>
      <strong>{props.chance}</strong>
    </p>
  );
}

/** A decision beside the best move; or, while it is tried again, the moves to choose from. */
function useDecision(game: Game | undefined, decision: Decision | undefined, exact: boolean) {
  const [attempt, setAttempt] = useAbout<{ move?: Move }>(decision);
  const choosing = attempt && !attempt.move;
  const picker = usePicker(choosing ? decision?.before : undefined, (move) => setAttempt({ move }));
  const job = useJob(engine, "rank", attempt && decision && [asked(decision.before, game?.flat)]);
  const area = useFocusRescue();
  if (!decision || !game) return undefined;
  const { played, best, win, cost } = decision;
  const mine = attempt?.move ?? played;
  const mineWin = attempt ? job.result?.moves.find(({ move }) => move === mine.notation)?.win : win;
  const loss = mineWin === undefined ? undefined : points(mineWin - win - cost);
  const compared = (
    <div class="compared" role="status">
      <Line
        kind="played"
        label={t(attempt ? "review.tried" : "review.played")}
        move={mine}
        chance={mineWin === undefined ? "…" : chanceText(mineWin, exact)}
      />
      <Line
        kind="advised"
        label={t("grade.best")}
        move={best}
        chance={chanceText(win + cost, exact)}
      />
      {attempt && loss && (
        <p class="note">{loss === "0" ? t("review.found") : t("review.missed", loss)}</p>
      )}
    </div>
  );
  const marked = [
    { move: mine, kind: "played" as const, text: t(attempt ? "review.tried" : "review.played") },
    { move: best, kind: "advised" as const, text: t("grade.best") },
  ];
  const tags = marked.map(({ move, kind, text }) => ({ place: move.destination, kind, text }));
  return {
    board: choosing ? picker.board : { arrows: marked, tags },
    controls: (
      <div ref={area} class="stack">
        <div class="actions">{choosing ? picker.buttons : compared}</div>
        <div class="toolbar">
          {attempt ? (
            <Button kind="quiet" icon="back" label={t("review.back")} press={() => setAttempt()} />
          ) : (
            <Button kind="quiet" icon="undo" label={t("review.try")} press={() => setAttempt({})} />
          )}
          <a class="button quiet" href={playOn(game, decision)}>
            {t("review.play-on")}
          </a>
        </div>
      </div>
    ),
  };
}

function Pager(props: {
  costly: Decision[];
  shown: Decision;
  show: (decision?: Decision) => void;
}): VNode {
  const { costly, shown, show } = props;
  const index = costly.indexOf(shown);
  return (
    <div class="pager">
      <Button
        kind="bare"
        icon="back"
        label={t("review.previous")}
        off={!index}
        press={() => show(costly[index - 1])}
      />
      <div class="grow" role="status">
        <h3>
          <PieceIcon team={shown.team} /> {t("review.move", shown.number)}{" "}
          <Bank bank={shown.before.bank} />
        </h3>
        <Grade {...shown} />{" "}
        <span class="note">
          {index + 1}/{costly.length}
        </span>
      </div>
      <Button
        kind="bare"
        icon="forward"
        label={t("review.next")}
        off={index + 1 === costly.length}
        press={() => show(costly[index + 1])}
      />
    </div>
  );
}

function LatestGame(): VNode | null {
  const game = readGame(readLink(load("last.play") ?? "").fields).value;
  if (!game.events.length) return null;
  return (
    <a class="button" href={reviewLink(game)}>
      {t("review.latest")}
    </a>
  );
}

function ReviewView(props: ViewProps): VNode {
  const { record, at } = props.fields;
  const { value: game, problem } = useMemo(() => readRecord(record), [record, spoken()]);
  const job = useJob(engine, "review", game && record ? [record] : undefined);
  const report = job.result;
  const costly = useMemo(
    () => (game && report ? costlyDecisions(game, report) : []),
    [game, report],
  );
  const shown = costly.find(({ number }) => String(number) === at) ?? costly[0];
  const decision = useDecision(game, shown, Boolean(report?.exact));
  const show = (next?: Decision) => {
    props.edit({ at: next?.number.toString() });
    scrollTo(0, 0);
  };
  const steps = stepsOf(game?.events ?? []);
  return (
    <View
      kind={game ? "review" : "form"}
      title={t("review.title")}
      intro={t("review.intro")}
      head={
        <>
          <Working job={job} command="yut review FILE" />
          {shown ? (
            <Pager {...{ costly, shown, show }} />
          ) : (
            report && <h3 class="card">{t("review.flawless")}</h3>
          )}
        </>
      }
      board={
        game && <Board scene={gameScene(shown?.before ?? game.position)} {...decision?.board} />
      }
      controls={decision?.controls}
    >
      {game && report && <Figures names={game.names} {...{ report, costly, shown, show }} />}
      {game && !game.position.winner && (
        <a class="button" href={playOn(game)}>
          {t("review.resume")}
        </a>
      )}
      {!game && <LatestGame />}
      <RecordCard {...props} problem={problem} />
      <GameMoves steps={steps} step={0} />
      <OtherGames fields={props.fields} />
    </View>
  );
}

export const REVIEW: ViewKind = {
  View: ReviewView,
  fresh: () => ({ record: "" }),
  summary: recordSummary,
};
