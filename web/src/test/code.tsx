/** Judging a source that is pasted into the page. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wholeNumber } from "../input";
import { Button, Choice, Problem } from "../parts/controls";
import { Lines } from "../parts/field";
import { LARGEST_FILE, OpenButton } from "../parts/open";
import { loadJson, loadOwn, save, saveOwn } from "../store";
import { t } from "../words";
import { bytesToFetch, isOnSite } from "./downloads";
import type { SetName } from "./judge";
import {
  cancelJudging,
  type Judging,
  lastEndedTheTab,
  sizeText,
  startJudging,
  useJudging,
} from "./judging";
import { type Language, languageOf, languageOfFile, LANGUAGES, type Source } from "./languages";
import { ReportCards } from "./report";

/** Each tab keeps its own, and a new tab opens the last one edited. */
function useSource(): [Source, (source: Source) => void] {
  const KEY = "test.source";
  const [source, setSource] = useState(() => loadOwn<Source>(KEY, loadJson(KEY, { text: "" })));
  const change = (next: Source) => {
    setSource(next);
    if (next.text.length > LARGEST_FILE) return;
    for (const keep of [saveOwn, save]) keep(KEY, JSON.stringify(next));
  };
  return [source, change];
}

/** Copying from a web page brings odd spaces with it, which no compiler takes. */
function tidied(text: string): string {
  return text.replaceAll("\u00a0", " ").replace(/[\u200b\ufeff]/g, "");
}

function DownloadNote({
  language,
  judging,
}: {
  language: Language;
  judging?: Judging;
}): VNode | null {
  const { name, runtime } = LANGUAGES[language];
  const [bytes, setBytes] = useState(0);
  useEffect(() => {
    let wanted = true;
    void bytesToFetch(runtime).then((count) => wanted && setBytes(count));
    return () => void (wanted = false);
  }, [runtime, !judging?.progress]);
  return bytes ? <p class="note">{t("code.download", name, sizeText(bytes))}</p> : null;
}

function Progress({ judging }: { judging: Judging }): VNode {
  const { progress, setback } = judging;
  if (!progress) return <Problem text={setback && t(setback)} />;
  return (
    <div class="card row judging">
      <div class="grow">
        <p role="status">{progress.stage()}</p>
        <progress aria-label={progress.stage()} value={progress.done ?? 0} />
      </div>
      <Button label={t("work.cancel")} press={cancelJudging} />
    </div>
  );
}

export function CodeTest(props: { set: SetName; seed?: string; pasteOutput: () => void }): VNode {
  const { set, pasteOutput } = props;
  const [source, setSource] = useSource();
  const judging = useJudging();
  const seed = wholeNumber("seed", props.seed ?? "1", 0n, 2n ** 64n - 1n);
  const language = languageOf(source);
  const isTooLong = source.text.length > LARGEST_FILE;
  const isRunnable = language && isOnSite(LANGUAGES[language].runtime);
  const isJudged = judging?.task.set === set && judging.task.source.text === source.text;
  // A language that was chosen for one program says nothing of the next.
  const edit = (text: string) => {
    const isSameKind = languageOf({ text }) === languageOf({ text: source.text });
    setSource({ text: tidied(text), language: isSameKind ? source.language : undefined });
  };
  return (
    <>
      <div class="card">
        <Lines
          label={t("code.source")}
          value={source.text}
          rows={6}
          example={t("code.example")}
          problem={isTooLong ? t("code.too-long", LARGEST_FILE.toLocaleString("en")) : undefined}
          change={edit}
        />
        <Choice
          legend={t("code.language")}
          terse
          options={Object.entries(LANGUAGES).map(([key, { name }]) => [key as Language, name])}
          value={language}
          choose={(chosen) => setSource({ ...source, language: chosen })}
        />
        <div class="row">
          <Button
            kind="primary"
            label={t("code.judge")}
            once
            off={!isRunnable || !source.text.trim() || isTooLong || Boolean(seed.problem)}
            press={() => language && startJudging({ set, seed: seed.value, source, language })}
          />
          <OpenButton
            kind="code"
            open={(text, name) => setSource({ text: tidied(text), language: languageOfFile(name) })}
          />
        </div>
        <Problem text={seed.problem} />
        {isRunnable && <DownloadNote language={language} judging={judging} />}
        {!isRunnable && source.text.trim() && (
          <>
            <p>
              {language
                ? t("code.not-on-site", LANGUAGES[language].name)
                : t("code.other-language")}
            </p>
            <Button label={t("code.use-output")} press={pasteOutput} />
          </>
        )}
      </div>
      {lastEndedTheTab() && <Problem text={t("code.ended-tab")} />}
      {judging && <Progress judging={judging} />}
      {judging?.report && !isJudged && <p class="note">{t("code.outdated")}</p>}
      {judging?.report && <ReportCards judging={judging} report={judging.report} />}
    </>
  );
}
