/** Boxes for typed text. */
import type { Ref, VNode } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { range } from "../hooks";

export const PLAIN_TEXT = {
  spellcheck: false,
  autocomplete: "off",
  autocapitalize: "off",
} as const;

interface FieldProps {
  label: string;
  value: string | undefined;
  example?: string;
  problem?: string;
  /** Without this it can only be read. */
  change?: (text: string) => void;
}

function attributes({ value = "", example, problem, change }: FieldProps) {
  return {
    ...PLAIN_TEXT,
    value,
    placeholder: example,
    readOnly: !change,
    "aria-invalid": Boolean(problem),
    onInput: (event: { currentTarget: { value: string } }) => change?.(event.currentTarget.value),
  };
}

/** More than a word or two, which is all that typing takes away at once. */
const MANY_CHARACTERS = 12;

/** Whether an edit, such as a paste over a selection, took away much of a text. */
export function dropsMuch(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail >= MANY_CHARACTERS;
}

/** For a box that acts on Enter. While Korean is being composed, Enter only ends the syllable. */
export function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    act();
  };
}

/** One line. Its view shows the problem, beside whatever that holds up. */
export function Field(
  props: FieldProps & { enter?: () => void; terse?: boolean; box?: Ref<HTMLInputElement> },
): VNode {
  return (
    <label class="field">
      <span class={props.terse ? "spoken" : "label"}>{props.label}</span>
      <input
        ref={props.box}
        type="text"
        enterkeyhint="go"
        onKeyDown={props.enter && onEnter(props.enter)}
        {...attributes(props)}
      />
    </label>
  );
}

/** Several lines, numbered as the messages number them. */
export function Lines(props: FieldProps & { rows: number }): VNode {
  const id = useId();
  const numbers = useRef<HTMLPreElement>(null);
  const count = (props.value ?? "").split("\n").length;
  const column = useMemo(() => range(count, 1).join("\n"), [count]);
  return (
    <div class="field">
      <label class="label" for={id}>
        {props.label}
      </label>
      <div class="lines-box">
        <div class="numbers" aria-hidden="true" style={{ "--digits": String(count).length }}>
          <pre ref={numbers}>{column}</pre>
        </div>
        <textarea
          id={id}
          rows={props.rows}
          wrap="off"
          aria-describedby={`${id}-problem`}
          onScroll={({ currentTarget }) =>
            numbers.current?.style.setProperty("top", `${-currentTarget.scrollTop}px`)
          }
          {...attributes(props)}
        />
      </div>
      {/* Polite, since a word is wrong until its last letter is typed. */}
      <p id={`${id}-problem`} class="problem" aria-live="polite">
        {props.problem}
      </p>
    </div>
  );
}
