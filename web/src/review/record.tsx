/** Typing or opening a record, and saving one. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Game } from "yutnori/core";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { describeGame } from "../games/games";
import { useAbout } from "../hooks";
import { type Input, reading } from "../input";
import type { Fields, ViewProps } from "../link";
import { Button, CopyButton, download } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { dropsMuch, Lines } from "../parts/field";
import { View } from "../parts/view";
import { OpenButton } from "../parts/open";
import { t } from "../words";

/** A changed record is no longer a stored game's, which stays as it is. */
const DETACHED = { game: undefined, revision: undefined, at: undefined, learn: undefined };

export function readRecord(text = ""): Input<Game | undefined> {
  const read = () => (text.trim() ? Game.parse(text) : undefined);
  return reading(t("review.record"), read, undefined, true);
}

export function recordSummary({ record, game: storedGame }: Fields): string | undefined {
  if (storedGame) return undefined;
  const { value: game, problem } = readRecord(record);
  return game ? describeGame(game) : problem;
}

export function SaveButtons({ record }: { record: string }): VNode {
  return (
    <>
      <Button
        icon="download"
        label={t("review.save")}
        press={() => download("yut-game.txt", record)}
      />
      <CopyButton label={t("copy")} text={() => record} />
    </>
  );
}

export function EarlierRecords({ fields }: { fields: Fields }): VNode {
  return (
    <Earlier title={t("review.earlier")} view="review" fields={fields} summary={recordSummary} />
  );
}

/** The box comes first, so that nothing that changes as one types can move it. */
export function RecordEditor(props: ViewProps & { read: Input<Game | undefined> }): VNode {
  const { record = "" } = props.fields;
  const { value: game, problem } = props.read;
  const [lost, setLost] = useAbout<string>(props.visit);
  const lastLegal = useRef(game);
  lastLegal.current = game ?? (problem ? lastLegal.current : undefined);
  const change = (text: string) => {
    const drops = dropsMuch(record, text);
    if (drops) setLost(record);
    (drops ? props.replace : props.edit)({ ...DETACHED, record: text, edit: "1" });
  };
  const restore = () => {
    props.replace({ ...DETACHED, record: lost });
    setLost();
  };
  const review = () => props.step({ edit: undefined });
  const head = (
    <div class="card">
      <Lines
        label={t("review.record")}
        value={record}
        rows={6}
        example={t("review.example")}
        problem={problem}
        change={change}
      />
      <div class="row">
        <Button kind="primary" label={t("review.submit")} off={!game} press={review} />
        <OpenButton
          kind="review"
          open={(text) => props.replace({ ...DETACHED, record: text, edit: undefined })}
        />
        {lost && lost !== record && <Button icon="undo" label={t("restore")} press={restore} />}
      </div>
    </div>
  );
  const shown = lastLegal.current;
  return (
    <View kind="form" title={t("review.title")} intro={t("review.intro")} head={head}>
      <EarlierRecords fields={props.fields} />
      {shown && <Board scene={gameScene(shown.position, { names: shown.names })} />}
    </View>
  );
}
