/** Makes a double tap, or a double Enter, count once where its second half would do harm: on a
 * control that has only just come under the finger or the focus, or on one marked `data-once`. */

const MS_DOUBLE_TAP = 450;
const FINGER_PIXELS = 32;
const CONTROLS = "a, button, input, summary, textarea, [role=button]";

function controlAt({ clientX, clientY }: MouseEvent): Element | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest(CONTROLS) ?? undefined;
}

function isFromKeyboard(press: MouseEvent): boolean {
  return press.detail === 0;
}

export function guardDoubleTaps(): void {
  let first: { press: MouseEvent; control?: Element } | undefined;

  const isHarmfulRepeat = (press: MouseEvent, control?: Element) => {
    if (!first || press.timeStamp - first.press.timeStamp > MS_DOUBLE_TAP) return false;
    if (isFromKeyboard(press) !== isFromKeyboard(first.press)) return false;
    if (control === first.control) return Boolean(control?.closest("[data-once]"));
    if (isFromKeyboard(press)) return true;
    const { clientX, clientY } = first.press;
    const apart = Math.hypot(press.clientX - clientX, press.clientY - clientY);
    return apart < FINGER_PIXELS && controlAt(first.press) !== first.control;
  };

  const onClick = (press: MouseEvent) => {
    const control = (press.target as Element).closest(CONTROLS) ?? undefined;
    // A label passes its click on, and a button may click a hidden input.
    if (control instanceof HTMLInputElement) return;
    if (isHarmfulRepeat(press, control)) {
      press.preventDefault();
      press.stopPropagation();
    } else first = { press, control };
  };

  const onKey = (key: KeyboardEvent) => {
    const presses = key.key === "Enter" || key.key === " ";
    if (!presses) first = undefined; // Whoever moves the focus means the next press.
    if (presses && key.repeat && (key.target as Element).closest("a, button, [role=button]")) {
      key.preventDefault();
      key.stopPropagation();
    }
  };

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
