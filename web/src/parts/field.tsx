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
  props: FieldProps & { enter: () => void; terse?: boolean; box?: Ref<HTMLInputElement> },
): VNode {
  return (
    <label class="field">
      <span class={props.terse ? "spoken" : "label"}>{props.label}</span>
      <input
        ref={props.box}
        type="text"
        enterkeyhint="go"
        onKeyDown={onEnter(props.enter)}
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
