/** Keeps the address, the views' fields and the browser's storage in step. */
import { type Fields, type Link, linkTo, readLink, type ViewKind, type ViewProps } from "./link";
import { load, loadJson, save } from "./store";

/** Safari refuses to rewrite the address more than about ten times a second. */
const MS_BETWEEN_REWRITES = 120;
const MOST_EARLIER = 50;

/** The links to a view's work, the latest first. */
export function earlierWork(view: string): string[] {
  return loadJson<string[]>(`earlier.${view}`, []);
}

/** Marks a step of the history that stands only for an open dialog. */
const DIALOG = "dialog";

/** Makes Back close a dialog. Call the result once it has closed, in whatever way. */
export function closeOnBack(close: () => void): () => void {
  if (history.state !== DIALOG) history.pushState(DIALOG, "");
  addEventListener("popstate", close);
  return () => {
    removeEventListener("popstate", close);
    if (history.state === DIALOG) history.back();
  };
}

export class Router {
  view = "";
  fields: Fields = {};
  visit = 0;
  onChange?: () => void;
  /** Another tab of the browser may have stored other work since. */
  private readonly lastHere = new Map<string, string>();
  private lastRewrite = -Infinity;
  private rewriting?: number;

  constructor(private readonly kinds: ReadonlyMap<string, ViewKind>) {
    this.arrive();
    addEventListener("hashchange", () => {
      this.arrive();
      scrollTo(0, 0);
    });
    // The address that a link leaves must be up to date, for Back.
    addEventListener("click", ({ target }) => {
      if ((target as Element).closest("a") && this.rewriting) this.rewrite();
    });
  }

  get link(): string {
    return linkTo(this.view, this.fields);
  }

  get props(): ViewProps {
    return {
      fields: this.fields,
      visit: this.visit,
      edit: (changes) => {
        this.change(changes, this.link);
        this.rewriteSoon();
      },
      step: (changes) => this.push(changes, this.link),
      replace: (changes) => {
        this.keep();
        this.push(changes);
      },
    };
  }

  /** A view's name alone leads to what it last held. */
  private resume({ view, fields }: Link): Fields {
    if (Object.keys(fields).length) return fields;
    const last = this.lastHere.get(view) ?? load(`last.${view}`);
    return last ? readLink(last).fields : (this.kinds.get(view)?.fresh() ?? {});
  }

  private arrive(): void {
    clearTimeout(this.rewriting);
    this.rewriting = undefined;
    const link = readLink(location.hash);
    this.view = link.view;
    this.fields = this.resume(link);
    this.visit++;
    if (this.fields !== link.fields && this.kinds.has(this.view)) this.rewrite();
    this.settle();
  }

  private settle(): void {
    if (this.kinds.has(this.view)) {
      this.lastHere.set(this.view, this.link);
      save(`last.${this.view}`, this.link);
    }
    this.onChange?.();
  }

  /** Lists the present work, in place of the link that it `continues`. */
  private keep(continues?: string): void {
    if (!this.kinds.get(this.view)?.summary?.(this.fields)) return;
    const { link } = this;
    const others = earlierWork(this.view).filter((each) => each !== link && each !== continues);
    save(`earlier.${this.view}`, JSON.stringify([link, ...others].slice(0, MOST_EARLIER)));
  }

  private change(changes: Fields, continues?: string): void {
    this.fields = { ...this.fields, ...changes };
    this.keep(continues);
    this.settle();
  }

  private push(changes: Fields, continues?: string): void {
    if (this.rewriting) this.rewrite();
    this.change(changes, continues);
    if (history.state === DIALOG) this.rewrite();
    else history.pushState(null, "", this.link);
  }

  private rewrite(): void {
    clearTimeout(this.rewriting);
    this.rewriting = undefined;
    this.lastRewrite = performance.now();
    history.replaceState(null, "", this.link);
  }

  private rewriteSoon(): void {
    const wait = this.lastRewrite + MS_BETWEEN_REWRITES - performance.now();
    const before = location.hash;
    if (wait <= 0) this.rewrite();
    else
      this.rewriting ??= window.setTimeout(() => {
        if (location.hash === before) this.rewrite(); // Or else a link was followed meanwhile.
      }, wait);
  }
}
