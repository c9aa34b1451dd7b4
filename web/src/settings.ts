/** A person's preferences, which hold for every game and every tab. */
import { load, save } from "./store";

/** The first choice of each is the usual one. */
export const SETTINGS = {
  language: ["auto", "ko", "en"],
  theme: ["auto", "light", "dark"],
  sound: ["on", "off"],
  vibration: ["on", "off"],
  pace: ["normal", "slow", "quick"],
  forced: ["ask", "play"],
  squares: ["numbers", "names"],
} as const;

export type Setting = keyof typeof SETTINGS;
export type ChoiceOf<Name extends Setting> = (typeof SETTINGS)[Name][number];

export function setting<Name extends Setting>(name: Name): ChoiceOf<Name> {
  const choices: readonly ChoiceOf<Name>[] = SETTINGS[name];
  const stored = load(name);
  return choices.find((choice) => choice === stored) ?? SETTINGS[name][0];
}

export function changeSetting<Name extends Setting>(name: Name, choice: ChoiceOf<Name>): void {
  save(name, choice);
}
