/** The list of what a view held before. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fields, linkTo, readLink } from "../link";
import { earlierWork } from "../route";

/** What a view held before, each a link. */
export function Earlier(props: {
  title: string;
  view: string;
  /** Those of the present work, which is left out. */
  fields?: Fields;
  summary: (fields: Fields) => string | undefined;
  /** Where an entry leads, if not back to itself. */
  target?: (fields: Fields) => string;
}): VNode | null {
  const { title, view, fields, summary, target } = props;
  const [open, setOpen] = useState(false);
  const present = fields && linkTo(view, fields);
  const links = earlierWork(view).filter((link) => link !== present);
  const entry = (link: string) => {
    const held = readLink(link).fields;
    return (
      <li key={link}>
        <a href={target?.(held) ?? link}>{summary(held)}</a>
      </li>
    );
  };
  if (!links.length) return null;
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <ul class="earlier">{open && links.map(entry)}</ul>
    </details>
  );
}
