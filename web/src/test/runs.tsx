/** Choosing a suite, and handing out its inputs. */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ViewProps } from "../link";
import { Button, Choice, CopyButton, Field } from "../parts/controls";
import { t } from "../words";
import { intoRuns, loadSuite, type Run, type SetName, type Trial } from "./suite";

export function useRuns(
  set: SetName | undefined,
  split: boolean,
): { runs: Run[]; failed: boolean } {
  const [loaded, setLoaded] = useState<{ set: SetName; trials?: Trial[] }>();
  useEffect(() => {
    let wanted = true;
    const keep = (trials?: Trial[]) => wanted && set && setLoaded({ set, trials });
    if (set) loadSuite(set).then(keep, () => keep());
    return () => void (wanted = false);
  }, [set]);
  const current = loaded?.set === set ? loaded : undefined;
  const runs = useMemo(
    () => (current?.trials ? intoRuns(current.set, current.trials, split) : []),
    [current, split],
  );
  return { runs, failed: current !== undefined && !current.trials };
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

export function RunInput(props: { set: SetName; runs: Run[]; index: number }): VNode {
  const { set, runs, index } = props;
  const { input = "", trials = [] } = runs[index] ?? {};
  const several = runs.length > 1;
  const label = several
    ? t("page.test.input-of", index + 1, runs.length)
    : t("page.test.input", trials.length);
  return (
    <>
      <Field label={label} value={input} rows={trials.length > 1 ? 3 : undefined} />
      <div class="row">
        <CopyButton label={t("page.test.copy")} text={() => input} />
        <Button
          icon="download"
          label={t("page.test.download")}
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
      <Button label={t("page.test.previous")} off={!index} press={() => go(index - 1)} />
      <Button label={t("page.test.next")} off={index + 1 === count} press={() => go(index + 1)} />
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
        legend={t("page.test.puzzle")}
        options={[
          ["small", t("page.test.small")],
          ["large", t("page.test.large")],
          ["dice", t("page.dice.tab")],
        ]}
        value={set}
        choose={(chosen) => edit({ set: chosen })}
      />
      <Choice
        legend={t("page.test.runs")}
        options={[
          [false, t("page.test.at-once")],
          [true, t("page.test.split")],
        ]}
        value={split}
        choose={(chosen) => edit({ runs: chosen ? "split" : undefined })}
      />
      <p class="note">
        {set === "dice"
          ? t(split ? "page.test.dice-split" : "page.test.dice-at-once")
          : t(split ? "page.test.board-split" : "page.test.board-at-once")}
      </p>
    </>
  );
}
