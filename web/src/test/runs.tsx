/** Choosing a suite, and handing out its inputs. */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ViewProps } from "../link";
import { Button, Choice, CopyButton, download } from "../parts/controls";
import { Lines } from "../parts/field";
import { t } from "../words";
import { prepareMarking } from "./mark";
import { intoRuns, loadSuite, type Run, type SetName, type Trial } from "./suite";

export function useRuns(
  set: SetName | undefined,
  split: boolean,
): { runs: Run[]; failed: boolean } {
  const [loaded, setLoaded] = useState<{ set: SetName; trials?: Trial[] }>();
  useEffect(() => {
    let wanted = true;
    const keep = (trials?: Trial[]) => wanted && set && setLoaded({ set, trials });
    if (set)
      Promise.all([loadSuite(set), prepareMarking()]).then(
        ([trials]) => keep(trials),
        () => keep(),
      );
    return () => void (wanted = false);
  }, [set]);
  const current = loaded?.set === set ? loaded : undefined;
  const runs = useMemo(
    () => (current?.trials ? intoRuns(current.set, current.trials, split) : []),
    [current, split],
  );
  return { runs, failed: current !== undefined && !current.trials };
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

export function Settings({
  set,
  split,
  edit,
}: {
  set?: SetName;
  split: boolean;
  edit: ViewProps["edit"];
}): VNode {
  return (
    <>
      <Choice
        legend={t("test.puzzle")}
        options={[
          ["small", t("test.small")],
          ["large", t("test.large")],
          ["dice", t("dice.short")],
        ]}
        value={set}
        choose={(chosen) => edit({ set: chosen })}
      />
      <Choice
        legend={t("test.runs")}
        options={[
          [false, t("test.at-once")],
          [true, t("test.split")],
        ]}
        value={split}
        choose={(chosen) => edit({ runs: chosen ? "split" : undefined })}
      />
      <p class="note">
        {set === "dice"
          ? t(split ? "test.dice-split" : "test.dice-at-once")
          : t(split ? "test.board-split" : "test.board-at-once")}
      </p>
    </>
  );
}
