/** Which view is shown, with which fields, and what each view held before. */
import { address } from "./address";
import { type Fields, type Link, linkTo, readLink, type ViewKind, type ViewProps } from "./link";
import { load, loadJson, save, watchStore } from "./store";

const MOST_EARLIER = 50;

/** The links to a view's work, the latest first. */
export function earlierWork(view: string): string[] {
  return loadJson<string[]>(`earlier.${view}`, []);
}

/** The link of this page that a plain click is on, if any. */
function linkClicked(click: MouseEvent): string | undefined {
  if (click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey) return undefined;
  return (click.target as Element).closest('a[href^="#"]')?.getAttribute("href") ?? undefined;
}

export class Router {
  view = "";
  fields: Fields = {};
  visit = 0;
  onChange?: () => void;
  /** Another tab of the browser may have stored other work since. */
  private readonly lastHere = new Map<string, string>();
  private isBadLink = false;

  constructor(private readonly kinds: ReadonlyMap<string, ViewKind>) {
    address.onArrival = (hash, followed) => {
      this.arrive(hash);
      if (followed) this.remember();
      address.rewrite(this.link);
    };
    address.start();
    watchStore(() => {
      this.show(this.fields);
      address.rewrite(this.link);
    });
    addEventListener("click", (click) => {
      const link = linkClicked(click);
      if (!link) return;
      click.preventDefault();
      this.go(link);
    });
  }

  get link(): string {
    return linkTo(this.view, this.fields);
  }

  /** The link for someone else, whose browser does not have this one's games. */
  get sharedLink(): string {
    return linkTo(this.view, { ...this.fields, game: undefined, revision: undefined });
  }

  get props(): ViewProps {
    return {
      fields: this.fields,
      visit: this.visit,
      edit: (changes) => {
        this.change(changes, this.link);
        address.rewrite(this.link);
      },
      step: (changes) => {
        this.change(changes, this.link);
        address.step(this.link);
      },
      replace: (changes) => {
        this.list();
        this.change(changes);
        address.step(this.link);
      },
      go: (link) => this.go(link),
    };
  }

  private get kind(): ViewKind | undefined {
    return this.kinds.get(this.view);
  }

  private go(link: string): void {
    this.arrive(link);
    this.remember();
    address.step(this.link);
  }

  /** A view's name alone leads to what it last held. */
  private resume({ view, fields }: Link): Fields {
    if (Object.keys(fields).length) return fields;
    const last = this.lastHere.get(view) ?? load(`last.${view}`);
    return last ? readLink(last).fields : (this.kind?.fresh() ?? {});
  }

  private arrive(hash: string): void {
    const link = readLink(hash);
    this.view = link.view;
    this.visit++;
    this.show(this.resume(link));
    scrollTo(0, 0);
  }

  private show(fields: Fields): void {
    const opened = this.kind?.open ? this.kind.open(fields) : fields;
    this.isBadLink = !this.kind || !opened;
    this.fields = opened ?? fields;
    if (!this.isBadLink) this.lastHere.set(this.view, this.link);
    this.onChange?.();
  }

  /** Makes this what a new tab opens. Back and reloads never do, since their address may be old. */
  private remember(): void {
    if (!this.isBadLink) save(`last.${this.view}`, this.link);
  }

  /** Lists the present work, in place of the link that it `continues`. */
  private list(continues?: string): void {
    if (!this.kind?.summary?.(this.fields)) return;
    const { link } = this;
    const others = earlierWork(this.view).filter((each) => each !== link && each !== continues);
    save(`earlier.${this.view}`, JSON.stringify([link, ...others].slice(0, MOST_EARLIER)));
  }

  private change(changes: Fields, continues?: string): void {
    this.show({ ...this.fields, ...changes });
    this.list(continues);
    this.remember();
  }
}
