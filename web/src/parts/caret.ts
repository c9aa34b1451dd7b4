/** Keys that edit a typed list at its cursor, a word at a time. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Box = HTMLInputElement | HTMLTextAreaElement;

export interface Caret<Element> {
  box: RefObject<Element>;
  /** Puts a word after the one at the cursor, or in place of those selected. */
  insert: (word: string) => void;
  /** Removes the word at or before the cursor, or those selected. */
  erase: () => void;
}

/** For the keys' container: the box keeps the focus, so its cursor stays in sight. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Scrolls a box as little as will show a point of its text. */
export function reveal(box: Box, offset: number): void {
  const { value, scrollTop, scrollLeft, selectionStart, selectionEnd } = box;
  box.value = value.slice(0, offset); // No browser tells where a cursor is, but this ends there.
  const [down, across] = [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd);
  const nearest = (was: number, least: number, span: number) =>
    least && was >= least && was < least + span / 2 ? was : least;
  box.scrollTo(
    nearest(scrollLeft, across, box.clientWidth),
    nearest(scrollTop, down, box.clientHeight),
  );
}

export function useCaret<Element extends Box>(
  text: string,
  change: (text: string) => void,
): Caret<Element> {
  const box = useRef<Element>(null);
  const wanted = useRef<number>();
  const known = useRef<string>();

  useLayoutEffect(() => {
    const typed = box.current === document.activeElement && wanted.current === undefined;
    if (box.current && known.current !== text && !typed) {
      const at = wanted.current ?? text.length;
      box.current.setSelectionRange(at, at);
      reveal(box.current, at);
    }
    [known.current, wanted.current] = [text, undefined];
  });

  const splice = (word: string, dropsWord: boolean) => {
    const start = box.current?.selectionStart ?? text.length;
    const end = box.current?.selectionEnd ?? start;
    let [before, after] = [text.slice(0, start), text.slice(end)];
    // A tap on the left half of a one-letter word, such as 윷, puts the cursor before it.
    const cutsWord = /[^\s,]$/.test(text.slice(0, end)) || (dropsWord && start === end);
    const tail = cutsWord ? (/^[^\s,]*/.exec(after)?.[0] ?? "") : "";
    after = after.slice(tail.length);
    if (start < end) before = before.replace(/[^\s,]+$/, "");
    else before = dropsWord ? (before + tail).replace(/[^\s,]*[\s,]*$/, "") : before + tail;
    const head = [before.trimEnd(), word].filter(Boolean).join(" ");
    wanted.current = head.length;
    change(head && /^[^\s,]/.test(after) ? `${head} ${after}` : (head + after).trimStart());
  };
  return { box, insert: (word) => splice(word, false), erase: () => splice("", true) };
}
