import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { boardScene } from "../board/scene";
import { useFocusRescue } from "../hooks";
import { type Fields, linkTo, type ViewProps } from "../link";
import { Button } from "../parts/controls";
import { usePlayback } from "../parts/playback";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { t, throwsText } from "../words";
import { caseCommand, useVerdict } from "./case";
import { BoardEditor, type Draft, readDraft, SquareFields, ThrowsEditor } from "./editor";
import { usePaste } from "./paste";
import { VerdictDetails, VerdictOutcome, VerdictStage } from "./verdict";

const EXAMPLE = { pieces: "4", throws: "Mo Gul Gae Do Gul Yut Gae Gae Do Gul Mo Gae Gul Do Gae" };
const RIGHT_BOARD = linkTo("check", { ...EXAMPLE, a: "22,3,3", b: "10,6" });
const WRONG_BOARD = linkTo("check", { ...EXAMPLE, a: "22,3,3", b: "10,7" });

function Editing(props: ViewProps & { draft: Draft; paste: VNode; submit: () => void }): VNode {
  const area = useFocusRescue();
  return (
    <View
      title={t("page.check.title")}
      intro={t("page.check.intro")}
      before={
        <div ref={area} class="stack">
          <p class="examples">
            <a href={RIGHT_BOARD}>{t("page.check.example-yes")}</a>
            <a href={WRONG_BOARD}>{t("page.check.example-no")}</a>
          </p>
          <ThrowsEditor {...props} />
        </div>
      }
      stage={<BoardEditor {...props} />}
      after={
        <>
          <div class="card">
            <SquareFields {...props} />
            <Button
              kind="primary"
              label={t("page.check.submit")}
              off={!props.draft.valid}
              press={props.submit}
            />
          </div>
          {props.paste}
        </>
      }
    />
  );
}

function Answered(props: { draft: Draft; paste: VNode; reopen: () => void }): VNode {
  const { question } = props.draft;
  const job = useVerdict(question);
  const verdict = job.result;
  const playback = usePlayback(verdict?.turns);
  const shown = verdict && { question, verdict, playback };
  return (
    <View
      title={t("page.check.title")}
      intro={t("page.check.intro")}
      before={
        <>
          <Working job={job} command={caseCommand(question)} />
          {verdict && <VerdictOutcome verdict={verdict} announce />}
        </>
      }
      stage={shown ? <VerdictStage {...shown} /> : <Board scene={boardScene(question.board)} />}
      after={
        <>
          {shown && <VerdictDetails {...shown} />}
          <div class="card">
            <p class="label">{t("page.check.case", question.pieces, question.throws.length)}</p>
            <p class="log">{throwsText(question.throws)}</p>
            <div class="row">
              <Button label={t("page.check.edit")} press={props.reopen} />
              <a class="button" href={linkTo("check", { pieces: String(question.pieces) })}>
                {t("page.check.new")}
              </a>
            </div>
          </div>
          {props.paste}
        </>
      }
    />
  );
}

/** A link with throws is answered at once; a case being entered waits for the button. */
export function CheckView({ fields, edit, visit }: ViewProps): VNode {
  const [editedOn, setEditedOn] = useState<number>();
  const draft = readDraft(fields);
  const paste = usePaste(); // Here, so that its answers outlast the change between the two.
  if (draft.valid && fields.throws !== undefined && editedOn !== visit)
    return <Answered draft={draft} paste={paste} reopen={() => setEditedOn(visit)} />;
  const change = (changes: Fields) => {
    setEditedOn(visit);
    edit(changes);
  };
  const submit = () => {
    setEditedOn(undefined);
    edit({ pieces: String(draft.pieces.value), throws: fields.throws ?? "" });
  };
  return <Editing {...{ draft, fields, visit, paste, submit }} edit={change} />;
}
