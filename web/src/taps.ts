/** Drops the second tap of a double tap, if another control has come under the finger meanwhile. */

const MS_DOUBLE_TAP = 500;
const FINGER_PIXELS = 32;
const CONTROLS = "a, button, input, summary, textarea, [role=button]";

function controlAt({ clientX, clientY }: MouseEvent): Element | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest(CONTROLS) ?? undefined;
}

function nameOf(control?: Element): string | undefined {
  return control?.getAttribute("aria-label") ?? control?.textContent;
}

export function guardDoubleTaps(): void {
  let first: { tap: MouseEvent; control?: Element; name?: string } | undefined;
  const hasSlid = (tap: MouseEvent) => {
    if (!first || tap.timeStamp - first.tap.timeStamp > MS_DOUBLE_TAP) return false;
    const apart = Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY);
    const now = controlAt(first.tap);
    return apart < FINGER_PIXELS && (now !== first.control || nameOf(now) !== first.name);
  };
  const onClick = (tap: MouseEvent) => {
    if (!tap.detail) return; // From the keyboard.
    if (hasSlid(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      const control = controlAt(tap);
      first = { tap, control, name: nameOf(control) };
    }
  };
  addEventListener("click", onClick, { capture: true });
}
