import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { range } from "../hooks";
import type { Input } from "../input";
import { t } from "../words";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** "bare" shows the icon alone. */
  kind?: "primary" | "quiet" | "bare";
  /** Unlike `disabled`, this lets a button keep the keyboard's focus. */
  off?: boolean;
  press: () => void;
}

export function Button({ label, icon, kind, off, press }: ButtonProps): VNode {
  const bare = kind === "bare" ? label : undefined;
  return (
    <button
      class={kind}
      title={bare}
      aria-label={bare}
      aria-disabled={off}
      onClick={off ? undefined : press}
    >
      {icon && <Icon name={icon} />}
      {!bare && label}
    </button>
  );
}

export function CopyButton(props: Omit<ButtonProps, "press"> & { text: () => string }): VNode {
  const [outcome, setOutcome] = useState<"done" | "failed">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(props.text());
      setOutcome("done");
    } catch {
      setOutcome("failed");
    }
  };
  return (
    <>
      <Button {...props} icon={outcome ?? props.icon ?? "copy"} press={() => void copy()} />
      <span class="toast" role="status">
        {outcome && t(outcome === "done" ? "page.copied" : "page.copy-failed")}
      </span>
    </>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

interface ChoiceProps<Value> {
  legend: string;
  options: [Value, ComponentChildren][];
  value: Value | undefined;
  choose: (value: Value) => void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<Value>({ legend, options, value, choose }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id} class="label">
        {legend}
      </span>
      <div class="strip">
        {options.map(([option, face], i) => (
          <label key={i}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => choose(option)}
            />
            {face}
          </label>
        ))}
      </div>
    </div>
  );
}

export function PiecesChoice(props: {
  legend: string;
  pieces: Input<number>;
  most: number;
  choose: (pieces: string) => void;
}): VNode {
  const { value, problem } = props.pieces;
  return (
    <>
      <Choice
        legend={props.legend}
        options={range(props.most, 1).map((count) => [count, count])}
        value={problem ? undefined : value}
        choose={(count) => props.choose(String(count))}
      />
      <Problem text={problem} />
    </>
  );
}

interface FieldProps {
  label: string;
  value: string | undefined;
  /** With rows it takes several lines. */
  rows?: number;
  example?: string;
  problem?: string;
  /** Without this it can only be read. */
  change?: (text: string) => void;
}

export function Field({ label, value = "", rows, example, problem, change }: FieldProps): VNode {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder: example,
    readOnly: !change,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    "aria-invalid": Boolean(problem),
    "aria-describedby": `${id}-problem`,
    onInput: (event: { currentTarget: { value: string } }) => change?.(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {/* Polite, since a word is wrong until its last letter is typed. */}
      <p id={`${id}-problem`} class="problem" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}

/** The buttons under a list that is entered by tapping. */
export function ListEditor(props: {
  list: Input<number[]>;
  summary: string;
  set: (values: number[]) => void;
}): VNode {
  const { value, problem } = props.list;
  const empty = !value.length && !problem;
  return (
    <div class="row">
      <span class="note grow" role="status">
        {problem ? "" : props.summary}
      </span>
      <Button
        kind="quiet"
        icon="erase"
        label={t("page.remove-last")}
        off={empty || Boolean(problem)}
        press={() => props.set(value.slice(0, -1))}
      />
      <Button kind="quiet" label={t("page.clear")} off={empty} press={() => props.set([])} />
    </div>
  );
}
