/** Links, `#VIEW?NAME=VALUE&…`, and views. docs/page.md states the format, which must keep working. */
import type { ComponentType } from "preact";

export type Fields = Partial<Record<string, string>>;

export interface Link {
  view: string;
  fields: Fields;
}

export interface ViewProps {
  fields: Fields;
  /** Goes up each time that a link is followed. */
  visit: number;
  /** Changes some fields in place. */
  edit: (changes: Fields) => void;
  /** The same, as a step that Back returns from. */
  step: (changes: Fields) => void;
  /** A step that drops something. What was there stays in the list of earlier work. */
  replace: (changes: Fields) => void;
  /** Follows a link. */
  go: (link: string) => void;
}

export interface ViewKind {
  View: ComponentType<ViewProps>;
  /** The fields of a first visit. */
  fresh: () => Fields;
  /** A line for the list of earlier work, or nothing if the fields hold none. */
  summary?: (fields: Fields) => string | undefined;
  /** For a view of stored work: the fields of that work as it is now, or nothing for a bad link. */
  open?: (fields: Fields) => Fields | undefined;
}

export function readLink(hash: string): Link {
  const [view = "", ...query] = hash.replace(/^#/, "").split("?");
  return {
    view: view || "play",
    fields: Object.fromEntries(new URLSearchParams(query.join("?"))),
  };
}

export function linkTo(view: string, fields: Fields): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) query.set(name, value);
  const text = query.toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return text ? `#${view}?${text}` : `#${view}`;
}
