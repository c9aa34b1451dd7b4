/** Choosing a rule set. The questions and their answers come from the library's table of keys. */
import type { VNode } from "preact";
import { type RuleKey, Rules } from "yutnori/core";
import { capitalised, say, t } from "../words";
import { Choice } from "./controls";

const PRESETS = ["common", "family", "contest"] as const;

/** What a new game has, unless the players choose otherwise. */
export const USUAL_RULES = "common";

export function rulesName({ name }: Rules): string {
  const preset = PRESETS.find((each) => each === name);
  return t(preset ? `rules.${preset}` : "rules.own");
}

/** The keys that have a meaning: those about back-do have none without one. */
function keysOf(rules: Rules): RuleKey[] {
  return Rules.keys.filter(({ name }) => name in rules.choices);
}

/** A sentence for each thing that these rules settle. */
export function rulesInWords(rules: Rules): string[] {
  return keysOf(rules)
    .filter(({ name }) => name !== "nak" || rules.nak)
    .flatMap(({ name, values }) => values.filter((value) => value.name === rules.choices[name]))
    .map(({ description }) => `${capitalised(say(description))}.`);
}

export function RulesChoice(props: { rules: Rules; choose: (rules: Rules) => void }): VNode {
  const { rules, choose } = props;
  const presets = PRESETS.map((name) => Rules.parse(name));
  return (
    <>
      <Choice
        legend={t("rules")}
        options={presets.map((preset) => [preset, rulesName(preset)])}
        value={rules}
        choose={choose}
      />
      <details class="keys-of-rules">
        <summary>{t("rules.one-by-one")}</summary>
        <div class="stack">
          {keysOf(rules).map(({ name, question, values }) => (
            <Choice
              key={name}
              legend={say(question)}
              options={values.map((value) => [value.name, capitalised(say(value.description))])}
              value={rules.choices[name]}
              choose={(value) => choose(rules.with({ [name]: value }))}
            />
          ))}
        </div>
      </details>
    </>
  );
}
