/** The view that checks whether a board could follow from some throws. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import { boardScene } from "../board/scene";
import { useFocusRescue } from "../hooks";
import { type Fields, linkTo, type ViewKind, type ViewProps } from "../link";
import { Button, Choice } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { usePlayback } from "../parts/playback";
import { rulesName } from "../parts/rules";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { spoken, t, throwsText } from "../words";
import { caseCommand, useVerdict } from "./case";
import { draftSummary, readDraft } from "./draft";
import {
  BoardEditor,
  type EditorProps,
  RulesFold,
  showFault,
  SquareFields,
  ThrowsEditor,
  useThrowsText,
} from "./editor";
import { Paste } from "./paste";
import { VerdictBoard, VerdictDetails, VerdictOutcome, VerdictTransport } from "./verdict";

const EXAMPLE = { pieces: "4", throws: "Mo Gul Gae Do Gul Yut Gae Gae Do Gul Mo Gae Gul Do Gae" };
const RIGHT_BOARD = linkTo("check", { ...EXAMPLE, a: "22,3,3", b: "10,6" });
const WRONG_BOARD = linkTo("check", { ...EXAMPLE, a: "22,3,3", b: "10,7" });

function EarlierCases({ fields }: ViewProps): VNode {
  return <Earlier title={t("check.earlier")} view="check" fields={fields} summary={draftSummary} />;
}

function Submit({ draft, submit }: EditorProps): VNode {
  const fault = draft.throws.fault ?? draft.a.fault ?? draft.b.fault;
  return (
    <>
      <div class="row">
        {/* Polite, since a word is wrong until its last letter is typed. */}
        <p class="problem grow" aria-live="polite">
          {draft.problem}
        </p>
        {fault && <Button kind="quiet" label={t("check.show")} press={() => showFault(fault)} />}
      </div>
      <Button
        kind="primary"
        label={t("check.submit")}
        off={Boolean(draft.problem)}
        press={submit}
      />
    </>
  );
}

function Editing(props: EditorProps & { change: (text: string) => void }): VNode {
  const area = useFocusRescue();
  const pasting = props.fields.input === "paste";
  const head = (
    <div ref={area} class="stack">
      <Choice
        legend={t("check.input")}
        terse
        options={[
          [false, t("check.enter")],
          [true, t("paste.title")],
        ]}
        value={pasting}
        choose={(paste) => props.edit({ input: paste ? "paste" : undefined })}
      />
      <RulesFold {...props} pieces={!pasting} />
      {pasting ? <Paste rules={props.draft.rules} /> : <ThrowsEditor {...props} />}
    </div>
  );
  const regions = pasting ? {} : { board: <BoardEditor {...props} />, bar: <Submit {...props} /> };
  return (
    <View kind="form" title={t("check.title")} intro={t("check.intro")} head={head} {...regions}>
      {!pasting && (
        <>
          <SquareFields {...props} />
          <div class="pair">
            <a class="button" href={RIGHT_BOARD}>
              {t("check.example-yes")}
            </a>
            <a class="button" href={WRONG_BOARD}>
              {t("check.example-no")}
            </a>
          </div>
          <EarlierCases {...props} />
        </>
      )}
    </View>
  );
}

function Answered(props: EditorProps): VNode {
  const { question, rules } = props.draft;
  const job = useVerdict(question);
  const verdict = job.result;
  const playback = usePlayback(verdict?.steps);
  const shown = verdict && { question, verdict, playback };
  const blank = { throws: undefined, a: undefined, b: undefined, edit: "1" };
  return (
    <View
      kind="verdict"
      title={t("check.title")}
      intro={t("check.intro")}
      head={
        <>
          <Working job={job} command={caseCommand(question)} />
          {verdict && <VerdictOutcome verdict={verdict} question={question} announce />}
        </>
      }
      board={shown ? <VerdictBoard {...shown} /> : <Board scene={boardScene(question)} />}
      controls={shown && <VerdictTransport {...shown} />}
    >
      {shown && <VerdictDetails {...shown} />}
      <div class="card">
        <p class="label">
          {t("rules.summary", rulesName(rules.value), question.pieces)} ·{" "}
          {t("check.throw-count", question.throws.length)}
        </p>
        <p class="log">{throwsText(question.throws)}</p>
        <div class="pair">
          <Button label={t("check.edit")} press={() => props.step({ edit: "1" })} />
          <Button label={t("check.new")} press={() => props.replace(blank)} />
        </div>
      </div>
      <EarlierCases {...props} />
    </View>
  );
}

/** A link with throws is answered at once, unless it says that the case is still being entered. */
function CheckView(props: ViewProps): VNode {
  const [throws, change] = useThrowsText(props);
  const fields: Fields = { ...props.fields, throws };
  const draft = useMemo(() => readDraft(fields), [props.fields, throws, spoken()]);
  const submit = () => {
    if (draft.problem) return;
    const log = draft.question.throws.join(" ");
    props.step({ pieces: String(draft.pieces.value), throws: log, edit: undefined });
    scrollTo(0, 0);
  };
  if (!draft.problem && throws !== undefined && !fields.edit && !fields.input)
    return <Answered {...props} {...{ draft, submit }} />;
  const edit = (changes: Fields) => props.edit({ ...changes, edit: "1" });
  const replace = (changes: Fields) => props.replace({ ...changes, edit: "1" });
  return <Editing {...props} {...{ fields, draft, submit, change, edit, replace }} />;
}

export const CHECK: ViewKind = {
  View: CheckView,
  fresh: () => ({ pieces: "4" }),
  summary: draftSummary,
};
