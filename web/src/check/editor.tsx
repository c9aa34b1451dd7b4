/** Entering a case: its throws, and its pieces on the board. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type InputError, LIMITS, type Team, throwName as namesOf } from "yutnori/core";
import { Board } from "../board/board";
import { boardScene } from "../board/scene";
import { sideOf } from "../games/seats";
import { rulesField } from "../input";
import type { ViewProps } from "../link";
import { keepFocus, reveal, useCaret } from "../parts/caret";
import { Button, ClearButton, PiecesChoice } from "../parts/controls";
import { dropsMuch, Field, onEnter, PLAIN_TEXT } from "../parts/field";
import { usePlacer } from "../parts/placer";
import { RulesChoice, rulesName } from "../parts/rules";
import { enterable, ThrowKeys } from "../parts/sticks";
import { say, t, throwName } from "../words";
import { type Draft, SIDES, squareWords } from "./draft";

export type EditorProps = ViewProps & { draft: Draft; submit: () => void };

const NAMES = (["Do", "Gae", "Gul", "Yut", "Mo", "Backdo", "Nak"] as const).map(namesOf);

/** Throws from a link, or from before a change of language, are shown in the reader's. */
function translated(text: string): string {
  return text.replace(/[^\s,]+/g, (word) => {
    const names = NAMES.find(({ en, ko }) => word === en || word === ko);
    return names ? say(names) : word;
  });
}

/** Selects the text at fault in the first box that has any. */
export function showFault({ line, column }: InputError): void {
  const box = document.querySelector<HTMLInputElement>("[aria-invalid=true]");
  if (!box) return;
  const lines = box.value.split("\n");
  const onLine = Array.from(lines[line - 1] ?? "").slice(0, column - 1);
  const start = [...lines.slice(0, line - 1), onLine.join("")].join("\n").length;
  box.focus();
  box.setSelectionRange(start, start + box.value.slice(start).search(/[\s,]|$/));
  reveal(box, start);
}

/** The text of the throws' box: as it was typed, or else translated. */
export function useThrowsText({
  fields,
  edit,
  replace,
}: ViewProps): [string | undefined, (text: string) => void] {
  const typed = useRef<string>();
  const { throws } = fields;
  const shown = throws && throws !== typed.current ? translated(throws) : throws;
  const change = (text: string) => {
    typed.current = text;
    (dropsMuch(shown ?? "", text) ? replace : edit)({ throws: text, edit: "1" });
  };
  return [shown, change];
}

export function RulesFold({ draft, edit, pieces }: EditorProps & { pieces?: boolean }): VNode {
  const name = rulesName(draft.rules.value);
  return (
    <details class="card">
      <summary>{pieces ? t("rules.summary", name, draft.pieces.value) : name}</summary>
      <div class="stack">
        {pieces && (
          <PiecesChoice
            legend={t("pieces-a-team")}
            pieces={draft.pieces}
            most={LIMITS.pieces}
            choose={(count) => edit({ pieces: count })}
          />
        )}
        <RulesChoice
          rules={draft.rules.value}
          choose={({ name: rules }) => edit({ rules: rulesField(rules) })}
        />
      </div>
    </details>
  );
}

export function ThrowsEditor(props: EditorProps & { change: (text: string) => void }): VNode {
  const { draft, fields, change } = props;
  const text = fields.throws ?? "";
  const { box, insert, erase } = useCaret<HTMLTextAreaElement>(text, change);
  // On a phone a tap only moves the cursor, until the keyboard is asked for.
  const [typing, setTyping] = useState(false);
  useLayoutEffect(() => void (typing && box.current?.focus()), [typing]);
  const rules = draft.rules.value;
  return (
    <div class="card">
      <div class="row">
        <label class="label grow" for="throws">
          {t("check.throws")}
        </label>
        <span class="note" role="status">
          {!draft.throws.problem && t("check.throw-count", draft.throws.value.length)}
        </span>
      </div>
      <textarea
        ref={box}
        id="throws"
        rows={3}
        {...PLAIN_TEXT}
        inputMode={typing || !matchMedia("(pointer: coarse)").matches ? "text" : "none"}
        value={text}
        placeholder={t("check.throws-example")}
        aria-invalid={Boolean(draft.throws.problem)}
        onInput={(event) => change(event.currentTarget.value)}
        onKeyDown={onEnter(props.submit)}
      />
      <div class="stack" onMouseDown={keepFocus}>
        <ThrowKeys
          rules={rules}
          throws={[...enterable(rules), "?"]}
          pick={(thrown) => insert(throwName(thrown))}
        />
        <div class="toolbar">
          <Button kind="quiet" icon="erase" label={t("erase")} off={!text} press={erase} />
          <ClearButton text={text} set={(throws) => props.replace({ throws })} />
          <span class="touch">
            <Button
              kind="bare"
              icon="keyboard"
              label={t("check.keyboard")}
              open={typing}
              press={() => {
                box.current?.blur();
                setTyping(!typing);
              }}
            />
          </span>
        </div>
      </div>
      <p class="note">{t("check.throws-advice")}</p>
    </div>
  );
}

export function SquareFields({ draft, fields, edit, submit }: EditorProps): VNode {
  return (
    <div class="card pair">
      {(["A", "B"] as const).map((team) => (
        <Field
          key={team}
          label={t("check.squares", team)}
          value={fields[sideOf(team)]}
          problem={draft[SIDES[team]].problem}
          change={(text) => edit({ [sideOf(team)]: text })}
          enter={submit}
        />
      ))}
    </div>
  );
}

/** A tap changes one word of one field, so whatever else was typed there stays. */
export function BoardEditor({ draft, fields, edit }: EditorProps): VNode {
  const wordsOf = (team: Team) => squareWords(fields[sideOf(team)]);
  const set = (team: Team, words: { word: string }[]) =>
    edit({ [sideOf(team)]: words.map(({ word }) => word).join() });
  const { tools, advice, targets } = usePlacer({
    teams: draft.question,
    name: (team) => t("team", team),
    left: (team) => draft.pieces.value - (team === "A" ? draft.a : draft.b).value.length,
    add: (team, square) => set(team, [...wordsOf(team), { word: String(square) }]),
    remove: (team, square) => {
      const words = wordsOf(team);
      const last = words.findLast((word) => word.square === square);
      set(
        team,
        words.filter((word) => word !== last),
      );
    },
  });
  return (
    <>
      {tools}
      <Board scene={boardScene(draft.question)} targets={targets} />
      <p class="note advice" role="status">
        {advice}
      </p>
    </>
  );
}
