/** Choosing a rule set. The questions and their answers come from the library's table of keys. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type RuleKey, Rules } from "yutnori/core";
import { readRules } from "../input";
import { load, save } from "../store";
import { capitalised, say, t } from "../words";
import { Choice } from "./controls";
import { RulePicture } from "./rule-picture";

const PRESETS = ["common", "family", "contest"] as const;

/** The rules that a game was last set up with here. A link's or a record's are not the family's. */
export function houseRules(): Rules {
  return readRules(load("house-rules") ?? "common").value;
}

export function keepHouseRules({ name }: Rules): void {
  save("house-rules", name);
}

export function rulesName({ name }: Rules): string {
  const preset = PRESETS.find((each) => each === name);
  return t("rules.named", t(`rules.${preset ?? "own"}`));
}

/** The keys that have a meaning: those about back-do have none without one. */
function keysOf(rules: Rules): RuleKey[] {
  return Rules.keys.filter(({ name }) => name in rules.choices);
}

/** The sentence for what these rules say on one point. */
export function ruleInWords(rules: Rules, key: string): string {
  const values = Rules.keys.find(({ name }) => name === key)?.values;
  const value = values?.find(({ name }) => name === rules.choices[key]);
  return value ? `${capitalised(say(value.description))}.` : "";
}

export function rulesInWords(rules: Rules): string[] {
  return keysOf(rules)
    .filter(({ name }) => name !== "nak" || rules.nak)
    .map(({ name }) => ruleInWords(rules, name));
}

export function RulesChoice(props: { rules: Rules; choose: (rules: Rules) => void }): VNode {
  const { rules, choose } = props;
  const [open, setOpen] = useState(false);
  const question = ({ name, question: asked, values }: RuleKey) => (
    <div key={name} class="question">
      <RulePicture rules={rules} about={name} />
      <Choice
        legend={say(asked)}
        listed
        options={values.map((value) => [value.name, capitalised(say(value.description))])}
        value={rules.choices[name]}
        choose={(value) => choose(rules.with({ [name]: value }))}
      />
    </div>
  );
  return (
    <>
      <Choice
        legend={t("rules")}
        options={PRESETS.map((name) => [Rules.parse(name), t(`rules.${name}`)])}
        value={rules}
        choose={choose}
      />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("rules.one-by-one")}</summary>
        <div class="stack">{open && keysOf(rules).map(question)}</div>
      </details>
    </>
  );
}
