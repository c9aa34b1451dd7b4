/** What this browser keeps between visits. Where it refuses, values last until the page closes. */

const PREFIX = "yut.";
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let announcing = false;

/** Waits for the end of the task, so that a listener never sees half of a change. */
function announce(): void {
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    for (const listener of listeners) listener();
  });
}

addEventListener("storage", announce);
addEventListener("pageshow", announce); // A page that slept in the history heard nothing.

/** Calls the listener after each change, made by this tab or another. */
export function watchStore(listener: () => void): void {
  listeners.add(listener);
}

/** Even naming `localStorage` throws where a browser refuses it. */
function ifAllowed<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(key: string): string | undefined {
  return unsaved.get(key) ?? ifAllowed((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function loadJson<Value>(key: string, otherwise: Value): Value {
  try {
    return JSON.parse(load(key) ?? "") as Value;
  } catch {
    return otherwise;
  }
}

/** Also tries again whatever was refused before, since there may be room by now. */
export function save(key: string, value: string): void {
  if (load(key) === value) return;
  unsaved.set(key, value);
  for (const [each, text] of unsaved)
    ifAllowed((storage) => {
      storage.setItem(PREFIX + each, text);
      unsaved.delete(each);
    });
  announce();
}

/** These two keep a value for this tab alone, through reloads. */
export function loadOwn<Value>(key: string, otherwise: Value): Value {
  return (
    ifAllowed(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "") as Value) ?? otherwise
  );
}

export function saveOwn(key: string, value: string): void {
  ifAllowed(() => sessionStorage.setItem(PREFIX + key, value));
}

export function forget(key: string): void {
  unsaved.delete(key);
  ifAllowed((storage) => storage.removeItem(PREFIX + key));
  announce();
}

export function keysStartingWith(start: string): string[] {
  const stored = (ifAllowed((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export function allSaved(): boolean {
  return !unsaved.size;
}

let promised: Promise<boolean> | undefined;

/** Asks the browser, once a visit, never to clear the storage by itself. Many say no. */
export function askToKeepStorage(): Promise<boolean> {
  const ask = async () => (await navigator.storage.persisted()) || navigator.storage.persist();
  return (promised ??= ask().catch(() => false));
}
