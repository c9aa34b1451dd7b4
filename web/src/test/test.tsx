/** The view that tests a solution: from its code, or from its output. */
import type { VNode } from "preact";
import { oneOf } from "../input";
import type { ViewKind, ViewProps } from "../link";
import { Choice, Problem } from "../parts/controls";
import { View } from "../parts/view";
import { t } from "../words";
import { CodeTest } from "./code";
import { SETS } from "./judge";
import { OutputTest } from "./pasted";

function TestView({ fields, edit }: ViewProps): VNode {
  const { value: set, problem } = oneOf("set", fields.set, SETS);
  const pastesOutput = fields.runs !== undefined;
  const choosePaste = (output: boolean) =>
    edit({ set, runs: output ? "one" : undefined, input: undefined });
  const head = (
    <>
      <div class="card">
        <Choice
          legend={t("test.puzzle")}
          options={[
            ["small", t("test.small")],
            ["large", t("test.large")],
            ["dice", t("dice.short")],
          ]}
          value={problem ? undefined : set}
          choose={(chosen) => edit({ set: chosen, input: undefined })}
        />
        <Choice
          legend={t("test.paste")}
          options={[
            [false, t("test.paste-code")],
            [true, t("test.paste-output")],
          ]}
          value={pastesOutput}
          choose={choosePaste}
        />
        <Problem text={problem} />
      </div>
      {!problem && pastesOutput && <OutputTest {...{ set, fields, edit }} />}
      {!problem && !pastesOutput && (
        <CodeTest set={set} seed={fields.seed} pasteOutput={() => choosePaste(true)} />
      )}
    </>
  );
  const intro = t(pastesOutput ? "test.intro" : "code.intro");
  return <View kind="form" title={t("test.title")} intro={intro} head={head} />;
}

export const TEST: ViewKind = { View: TestView, fresh: () => ({ set: "small" }) };
