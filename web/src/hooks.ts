import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** State that survives a visit to another view, for text too long for the address. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  const set = (value: Value) => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.has(key) ? (kept.get(key) as Value) : initial, set];
}

/** A setting that this browser remembers, where it allows storage. */
export function useSetting(key: string): [string | null, (value: string) => void] {
  const ifAllowed = <Result>(use: () => Result) => {
    try {
      return use();
    } catch {
      return null;
    }
  };
  const [value, setValue] = useState(() => ifAllowed(() => localStorage.getItem(`yut.${key}`)));
  const set = (next: string) => {
    ifAllowed(() => localStorage.setItem(`yut.${key}`, next));
    setValue(next);
  };
  return [value, set];
}

let lastFocused: { control: Element; byKeyboard: boolean } | undefined;
addEventListener("focusin", ({ target }) => {
  const control = target as Element;
  lastFocused = { control, byKeyboard: control.matches(":focus-visible") };
});

/** When the focused control has been used up and removed, moves the focus to an area's first
 * button. */
export function useFocusRescue(): RefObject<HTMLDivElement> {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!lastFocused || lastFocused.control.isConnected) return;
    area.current?.querySelector("button")?.focus({ preventScroll: !lastFocused.byKeyboard });
  });
  return area;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
