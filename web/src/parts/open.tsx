/** A button that opens a text file. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Input } from "../input";
import { t } from "../words";
import { Button, Problem } from "./controls";

/** In bytes. */
export const LARGEST_FILE = 2 ** 20;

interface OpenProps {
  /** A game's record must be UTF-8. In code, only comments are likely to be in another encoding. */
  kind: "review" | "code";
  open: (text: string, name: string) => void;
}

async function textOf(file: File, kind: OpenProps["kind"]): Promise<Input<string>> {
  if (file.size > LARGEST_FILE) return { value: "", problem: t(`${kind}.too-large`, file.name) };
  const notText = { value: "", problem: t(`${kind}.not-text`, file.name) };
  try {
    const value = new TextDecoder("utf-8", { fatal: kind === "review" }).decode(
      await file.arrayBuffer(),
    );
    return value.includes("\0") ? notText : { value };
  } catch {
    return notText;
  }
}

export function OpenButton(props: OpenProps): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const onChange = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const { value, problem } = await textOf(file, props.kind);
    input.value = ""; // So that the same file can be chosen again.
    setRefusal(problem);
    if (!problem) props.open(value, file.name);
  };
  return (
    <>
      <Button label={t(`${props.kind}.open`)} press={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={(event) => void onChange(event.currentTarget)}
      />
      <Problem text={refusal} />
    </>
  );
}
