/** What this browser keeps between visits. Where it refuses, values last until the page closes. */

const unsaved = new Map<string, string>();

export function load(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`yut.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: string): void {
  try {
    localStorage.setItem(`yut.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function allSaved(): boolean {
  return !unsaved.size;
}

export function loadJson<Value>(key: string, otherwise: Value): Value {
  try {
    return JSON.parse(load(key) ?? "") as Value;
  } catch {
    return otherwise;
  }
}
