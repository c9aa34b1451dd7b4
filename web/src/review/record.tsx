/** Saving a game as a record, and opening one. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Game } from "yutnori/core";
import { useAbout } from "../hooks";
import { type Input, reading, twoTeams } from "../input";
import { type Fields, linkTo, type ViewProps } from "../link";
import { Button, CopyButton, download, Problem } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { Lines } from "../parts/field";
import { gameSummary } from "../play/play";
import { describeGame, readGame, reviewLink } from "../play/saved";
import { t } from "../words";

const LARGEST_FILE = 2 ** 20;

export function readRecord(text = ""): Input<Game | undefined> {
  const read = () => (text.trim() ? Game.parse(text) : undefined);
  const given = reading(t("review.record"), read, undefined, true);
  return twoTeams(given, given.value?.start.teams ?? 2, undefined);
}

export function recordSummary({ record }: Fields): string | undefined {
  const { value: game, problem } = readRecord(record);
  return game ? describeGame(game) : problem;
}

async function textOf(file: File): Promise<Input<string>> {
  if (file.size > LARGEST_FILE) return { value: "", problem: t("review.too-large", file.name) };
  try {
    return { value: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { value: "", problem: t("review.not-text", file.name) };
  }
}

export function RecordCard(props: ViewProps & { problem?: string }): VNode {
  const { record = "" } = props.fields;
  const chooser = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useAbout<string>(record);
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    const { value, problem } = file ? await textOf(file) : {};
    input.value = ""; // So that the same file can be chosen again.
    setRefusal(problem);
    if (value === undefined || problem) return;
    props.replace({ record: value, at: undefined });
    scrollTo(0, 0);
  };
  return (
    <div class="card">
      <div class="row">
        <Button label={t("review.open")} press={() => chooser.current?.click()} />
        {record && (
          <Button
            icon="download"
            label={t("review.save")}
            press={() => download("yut-game.txt", record)}
          />
        )}
        {record && <CopyButton label={t("copy")} text={() => record} />}
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={(event) => void open(event.currentTarget)}
      />
      <Problem text={refusal} />
      <Lines
        label={t("review.record")}
        value={record}
        rows={5}
        example={t("review.example")}
        problem={props.problem}
        change={(text) => props.edit({ record: text, at: undefined })}
      />
    </div>
  );
}

/** A link that cannot be read whole leads back to its own view, which says why. */
function reviewOrReopen(held: Fields): string {
  const { value: game, problem } = readGame(held);
  return problem ? linkTo("play", held) : reviewLink(game);
}

export function OtherGames({ fields }: { fields: Fields }): VNode {
  return (
    <>
      <Earlier
        title={t("review.played-here")}
        view="play"
        summary={gameSummary}
        target={reviewOrReopen}
      />
      <Earlier title={t("review.earlier")} view="review" fields={fields} summary={recordSummary} />
    </>
  );
}
