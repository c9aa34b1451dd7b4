/** Handing out a suite's inputs. */
import type { VNode } from "preact";
import type { ViewProps } from "../link";
import { Button, Choice, CopyButton, download } from "../parts/controls";
import { Lines } from "../parts/field";
import { t } from "../words";
import type { SetName } from "./judge";
import type { Run } from "./suite";
import wrapper from "./wrapper.java.txt?raw";

export function JavaWrapper({ input }: { input: string }): VNode {
  const cases = JSON.stringify(input.trim().split("\n")).slice(1, -1);
  return (
    <>
      <p class="note">{t("test.java")}</p>
      <CopyButton label={t("test.copy-wrapper")} text={() => wrapper.replace("CASES", cases)} />
    </>
  );
}

export function RunInput(props: { set: SetName; runs: Run[]; index: number }): VNode {
  const { set, runs, index } = props;
  const { input = "", trials = [] } = runs[index] ?? {};
  const several = runs.length > 1;
  const label = several
    ? t("test.input-of", index + 1, runs.length)
    : t("test.input", trials.length);
  return (
    <>
      <Lines
        label={label}
        value={set === "dice" ? input.trimEnd() : input}
        rows={trials.length > 1 ? 3 : 1}
      />
      <div class="row">
        <CopyButton label={t("copy")} text={() => input} />
        <Button
          icon="download"
          label={t("test.download")}
          press={() => download(several ? `${set}-${index + 1}.in` : `${set}.in`, input)}
        />
      </div>
    </>
  );
}

export function RunPager(props: {
  index: number;
  count: number;
  go: (index: number) => void;
}): VNode {
  const { index, count, go } = props;
  return (
    <div class="pair">
      <Button label={t("test.previous")} off={!index} press={() => go(index - 1)} />
      <Button label={t("test.next")} off={index + 1 === count} press={() => go(index + 1)} />
    </div>
  );
}

export function RunsChoice(props: {
  set: SetName;
  split: boolean;
  edit: ViewProps["edit"];
}): VNode {
  const { set, split, edit } = props;
  return (
    <>
      <Choice
        legend={t("test.runs")}
        options={[
          [false, t("test.at-once")],
          [true, t("test.split")],
        ]}
        value={split}
        choose={(chosen) => edit({ runs: chosen ? "split" : "one", input: undefined })}
      />
      <p class="note">
        {set === "dice"
          ? t(split ? "test.dice-split" : "test.dice-at-once")
          : t(split ? "test.board-split" : "test.board-at-once")}
      </p>
    </>
  );
}
