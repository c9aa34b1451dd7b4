/** Choosing a rule set, with each choice in plain words. */
import type { VNode } from "preact";
import { Rules } from "yutnori/core";
import { t } from "../words";
import { Choice } from "./controls";

export const RULE_CHOICES = ["backdo", "bank", "freeShortcuts", "bonusTwice"] as const;

export function rulesName({ name }: Rules): string {
  return t(name === "family" || name === "contest" ? `rules.${name}` : "rules.own");
}

export function ruleInWords(rules: Rules, choice: (typeof RULE_CHOICES)[number]): string {
  return t(`rule.${choice}.${rules[choice] ? "on" : "off"}.means`);
}

export function RulesChoice(props: { rules: Rules; choose: (rules: Rules) => void }): VNode {
  const { rules, choose } = props;
  const presets = [Rules.parse("family"), Rules.parse("contest")];
  return (
    <>
      <Choice
        legend={t("rules")}
        options={presets.map((preset) => [preset, rulesName(preset)])}
        value={rules}
        choose={choose}
      />
      {RULE_CHOICES.map((choice) => (
        <div key={choice} class="rule">
          <Choice
            legend={t(`rule.${choice}`)}
            options={[
              [true, t(`rule.${choice}.on`)],
              [false, t(`rule.${choice}.off`)],
            ]}
            value={rules[choice]}
            choose={(chosen) => choose(rules.with({ [choice]: chosen }))}
          />
          <p class="note">{ruleInWords(rules, choice)}</p>
        </div>
      ))}
    </>
  );
}
