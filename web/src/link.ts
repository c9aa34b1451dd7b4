/** The address: `#VIEW?NAME=VALUE&…`. docs/page.md states the format, which must keep working. */

export type Fields = Partial<Record<string, string>>;

export interface Link {
  view: string;
  fields: Fields;
}

export interface ViewProps {
  fields: Fields;
  /** Goes up each time that a link is followed. */
  visit: number;
  /** Changes some fields in place, leaving the browser's history as it is. */
  edit: (changes: Fields) => void;
}

export function readLink(hash: string): Link {
  const [view = "", ...query] = hash.replace(/^#/, "").split("?");
  return {
    view: view || "check",
    fields: Object.fromEntries(new URLSearchParams(query.join("?"))),
  };
}

export function linkTo(view: string, fields: Fields): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) query.set(name, value);
  const text = query.toString().replaceAll("%2C", ",");
  return text ? `#${view}?${text}` : `#${view}`;
}
