/** The package's exceptions. */
import type { Words } from "./types.js";

/** What the library refuses. A value of the wrong type or range gives a TypeError or RangeError. */
export class YutError extends Error {
  override name = "YutError";
}

/** The rules do not allow that. */
export class IllegalError extends YutError {
  override name = "IllegalError";
}

/** The work needs more than `maxMemory`, or more than there is. */
export class MemoryError extends YutError {
  override name = "MemoryError";
}

/** Not a table, a damaged one, or one from a later release. */
export class TableError extends YutError {
  override name = "TableError";
}

/** @internal */
export type InputFault = Pick<InputError, "id" | "line" | "column" | "found" | "description">;

/** Text that cannot be read. */
export class InputError extends YutError {
  override name = "InputError";
  /** The kind of fault, such as "input.throw". It lasts, while the wording may change. */
  declare readonly id: string;
  /** Both count from 1, and columns count characters. */
  declare readonly line: number;
  declare readonly column: number;
  /** The text at fault, cut short. */
  declare readonly found: string;
  /** What was found and what was expected, without the place. */
  declare readonly description: Words;

  /** @internal */
  constructor(fault: InputFault) {
    super(`line ${fault.line}, column ${fault.column}: ${visible(fault.description.en)}`);
    Object.assign(this, fault);
  }
}

/** Spells out control characters as the program does, so that none can reorder a message. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [prefix, digits] = code < 0x80 ? ["\\x", 2] : ["\\u", 4];
    return prefix + code.toString(16).padStart(digits, "0");
  });
}
