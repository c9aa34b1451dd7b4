/** Buttons, choices and messages that every view uses. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { range } from "../hooks";
import type { Input } from "../input";
import { t } from "../words";
import { Dialog } from "./dialog";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** "bare" shows the icon alone. */
  kind?: "primary" | "quiet" | "bare";
  /** Unlike `disabled`, this lets a button keep the keyboard's focus. */
  off?: boolean;
  /** For one that shows and hides something. */
  open?: boolean;
  /** A double tap on it counts once. */
  once?: boolean;
  press: () => void;
}

export function Button({ label, icon, kind, off, open, once, press }: ButtonProps): VNode {
  const bare = kind === "bare" ? label : undefined;
  return (
    <button
      class={kind}
      title={bare}
      aria-label={bare}
      aria-disabled={off}
      aria-expanded={open}
      data-once={once}
      onClick={off ? undefined : press}
    >
      {icon && <Icon name={icon} />}
      {!bare && label}
    </button>
  );
}

/** If the browser refuses, the text is shown, ready to be copied by hand. */
export function CopyButton(props: Omit<ButtonProps, "press"> & { text: () => string }): VNode {
  const [done, setDone] = useState(false);
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setDone(false), 2500);
    return () => clearTimeout(timer);
  }, [done]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(props.text());
      setDone(true);
    } catch {
      setRefused(props.text());
    }
  };
  return (
    <>
      <Button {...props} icon={done ? "done" : (props.icon ?? "copy")} press={() => void copy()} />
      <span class="toast" role="status">
        {done && t("copied")}
      </span>
      {refused !== undefined && (
        <Dialog title={t("copy-refused")} close={() => setRefused(undefined)}>
          <textarea
            readOnly
            autofocus
            rows={5}
            aria-label={props.label}
            value={refused}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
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
  /** Where the options speak for themselves, only a screen reader gets the legend. */
  terse?: boolean;
  /** For options that are sentences, each on a line of its own. */
  listed?: boolean;
  options: [Value, ComponentChildren][];
  value: Value | undefined;
  choose: (value: Value) => void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { legend, terse, listed, options, value, choose } = props;
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={terse ? "spoken" : "label"}>
        {legend}
      </span>
      <div class={listed ? "strip listed" : "strip"}>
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
    <Choice
      legend={props.legend}
      options={range(props.most, 1).map((count) => [count, count])}
      value={problem ? undefined : value}
      choose={(count) => props.choose(String(count))}
    />
  );
}

/** Clears something, and then offers to bring it back. */
export function ClearButton(props: { text?: string; set: (text: string) => void }): VNode {
  const [cleared, setCleared] = useState("");
  const { text = "", set } = props;
  if (cleared && !text)
    return <Button kind="quiet" icon="undo" once label={t("restore")} press={() => set(cleared)} />;
  const clear = () => {
    setCleared(text);
    set("");
  };
  return <Button kind="quiet" once label={t("clear")} off={!text} press={clear} />;
}
