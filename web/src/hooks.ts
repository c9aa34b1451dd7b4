/** Small hooks and helpers that every view uses. */
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { load, loadJson, save } from "./store";

/** State that survives a reload, and that every tab shares. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const kept = useMemo(() => loadJson(key, initial), [key, load(key)]);
  return [kept, (value) => save(key, JSON.stringify(value))];
}

/** State that is forgotten when `about` changes. */
export function useAbout<Value>(about: unknown): [Value | undefined, (value?: Value) => void] {
  const [state, setState] = useState<{ about: unknown; value?: Value }>();
  return [state?.about === about ? state?.value : undefined, (value) => setState({ about, value })];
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
    if (document.activeElement !== document.body) return;
    const first = area.current?.querySelector<HTMLElement>("button:not(.working *)");
    first?.focus({ preventScroll: !lastFocused.byKeyboard });
  });
  return area;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
