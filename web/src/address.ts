/** The browser's address and history, written no faster than every browser allows. */

/** Safari refuses more than 100 writes in 30 seconds. These allow a burst of 40, and 90 in all. */
const BURST = 40;
const MS_A_WRITE = 600;

/** What a step of the history is marked with. One that has no mark is a link just followed. */
const SEEN = "seen";
const DIALOG = "dialog";

export class Address {
  /** `followed` is false for a reload, Back or Forward, which only come upon an old address. */
  onArrival?: (hash: string, followed: boolean) => void;
  private wanted = "";
  /** The address as it was last read or written. It differs while a link is being followed. */
  private shown = "";
  private due?: "rewrite" | "step";
  private timer?: number;
  private allowance = { writes: BURST, at: performance.now() };
  /** While a dialog has a step of its own: the address under it, and how to close it. */
  private dialog?: { under: string; close?: () => void };

  start(): void {
    addEventListener("popstate", () => this.popped());
    this.arrive();
  }

  /** Shows an address in place of the present one. */
  rewrite(hash: string): void {
    this.wanted = hash;
    this.due ??= "rewrite";
    this.write();
  }

  /** Shows an address as a step that Back returns from. */
  step(hash: string): void {
    this.wanted = hash;
    this.due = "step";
    this.write();
  }

  /** Makes Back close a dialog. Call the result once it has closed, in whatever way. */
  closeOnBack(close: () => void): () => void {
    if (this.dialog?.close) this.dialog.close = close;
    else if (!this.dialog && !this.due && this.takeWrite()) {
      this.dialog = { under: location.hash, close };
      history.pushState(DIALOG, "");
    }
    return () => {
      if (this.dialog?.close !== close) return;
      this.dialog.close = undefined;
      history.back();
    };
  }

  private popped(): void {
    const { dialog } = this;
    this.dialog = undefined;
    this.shown = location.hash;
    dialog?.close?.();
    if (dialog?.under === location.hash && history.state === SEEN) this.rewrite(this.wanted);
    else this.arrive();
  }

  private arrive(): void {
    this.due = undefined;
    this.shown = location.hash;
    this.onArrival?.(location.hash, history.state === null);
  }

  private takeWrite(): boolean {
    const at = performance.now();
    const writes = Math.min(BURST, this.allowance.writes + (at - this.allowance.at) / MS_A_WRITE);
    if (writes >= 1) this.allowance = { writes: writes - 1, at };
    return writes >= 1;
  }

  /** While a closed dialog's step is being left, nothing is written: `popped` does it. */
  private write(): void {
    clearTimeout(this.timer);
    if (!this.due || this.shown !== location.hash || (this.dialog && !this.dialog.close)) return;
    const mark = this.dialog && this.due === "rewrite" ? DIALOG : SEEN;
    if (this.wanted === location.hash && history.state === mark) this.due = undefined;
    else if (this.takeWrite()) this.commit(mark);
    else this.timer = window.setTimeout(() => this.write(), MS_A_WRITE);
  }

  /** A step taken from a dialog takes the place of the dialog's own. */
  private commit(mark: string): void {
    if (this.due === "step" && !this.dialog) history.pushState(mark, "", this.wanted);
    else history.replaceState(mark, "", this.wanted);
    if (this.due === "step") this.dialog = undefined;
    this.shown = location.hash;
    this.due = undefined;
  }
}

export const address = new Address();
