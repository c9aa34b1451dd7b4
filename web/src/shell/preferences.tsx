/** The controls for a person's settings. */
import type { VNode } from "preact";
import { canVibrate, playEffect } from "../effects/sound";
import { Button, Choice } from "../parts/controls";
import { changeSetting, type ChoiceOf, type Setting, setting, SETTINGS } from "../settings";
import { spoken, t } from "../words";

/** The choices in the order shown, where that is not the order of SETTINGS. */
const SHOWN: { [Name in Setting]?: readonly ChoiceOf<Name>[] } = {
  language: ["ko", "en"],
  pace: ["slow", "normal", "quick"],
};

export function Preference({ name }: { name: Setting }): VNode {
  const choices: readonly ChoiceOf<Setting>[] = SHOWN[name] ?? SETTINGS[name];
  const choose = (choice: ChoiceOf<Setting>) => {
    changeSetting(name, choice);
    if (choice === "on") playEffect("toss");
  };
  return (
    <Choice
      legend={t(`setting.${name}`)}
      options={choices.map((choice) => [choice, t(`setting.${choice}`)])}
      value={name === "language" ? spoken() : setting(name)}
      choose={choose}
    />
  );
}

export function Preferences(): VNode {
  const names = (Object.keys(SETTINGS) as Setting[]).filter(
    (name) => name !== "vibration" || canVibrate(),
  );
  return (
    <>
      {names.map((name) => (
        <Preference key={name} name={name} />
      ))}
    </>
  );
}

export function SoundButton(): VNode {
  const isOn = setting("sound") === "on";
  return (
    <Button
      kind="bare"
      icon={isOn ? "sound" : "silence"}
      label={t(isOn ? "setting.mute" : "setting.unmute")}
      press={() => changeSetting("sound", isOn ? "off" : "on")}
    />
  );
}
