/** Keeps the address and the views' fields in step. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type Fields, linkTo, readLink } from "./link";

/** Safari refuses to rewrite the address more than about ten times a second. */
const MS_BETWEEN_REWRITES = 120;

export interface Route {
  view: string;
  visit: number;
  edited: boolean;
  /** What each view last held, so that its tab leads back to it. */
  fields: Map<string, Fields>;
}

function arrive(from?: Route): Route {
  const { view, fields } = readLink(location.hash);
  const visit = (from?.visit ?? 0) + 1;
  return { view, visit, edited: false, fields: new Map(from?.fields).set(view, fields) };
}

function withChanges(route: Route, changes: Fields): Route {
  const changed = { ...route.fields.get(route.view), ...changes };
  return { ...route, edited: true, fields: new Map(route.fields).set(route.view, changed) };
}

let lastRewrite = -Infinity;

export function useRoute(): [Route, (changes: Fields) => void] {
  const [route, setRoute] = useState(() => arrive());

  useLayoutEffect(() => {
    const follow = () => {
      setRoute(arrive);
      // Radio buttons change with the arrow keys, and must stay in sight.
      if (!document.activeElement?.matches("[type=radio]")) scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    // A link to the present address raises no hashchange.
    addEventListener("click", ({ target }) => {
      if ((target as Element).closest("a")?.href === location.href) follow();
    });
  }, []);

  useLayoutEffect(() => {
    if (!route.edited) return;
    const before = location.hash;
    const rewrite = () => {
      if (location.hash !== before) return; // A link was followed meanwhile.
      lastRewrite = performance.now();
      history.replaceState(null, "", linkTo(route.view, route.fields.get(route.view) ?? {}));
    };
    const timer = setTimeout(rewrite, lastRewrite + MS_BETWEEN_REWRITES - performance.now());
    return () => clearTimeout(timer);
  }, [route]);

  return [route, (changes) => setRoute((old) => withChanges(old, changes))];
}
