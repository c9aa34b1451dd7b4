/** The rules of the game, for someone who has never played. */
import type { VNode } from "preact";
import type { Rules } from "yutnori/core";
import { FIRST_GAME } from "../games/opening";
import { linkTo } from "../link";
import { Dialog } from "../parts/dialog";
import { rulesInWords, rulesName } from "../parts/rules";
import { Sticks, sticksFor } from "../parts/sticks";
import { t, throwName } from "../words";

const TOPICS = ["way", "shortcuts", "stacking", "capturing", "memory", "screen"] as const;

export function Guide({ rules, close }: { rules: Rules; close: () => void }): VNode {
  return (
    <Dialog title={t("guide.title")} close={close}>
      <p>{t("guide.goal")}</p>
      <a class="button" href={linkTo("play", { ...FIRST_GAME, rules: rules.name, pieces: "2" })}>
        {t("guide.start")}
      </a>
      <h3>{t("guide.throws")}</h3>
      <p>{t("guide.throws.means")}</p>
      <ul class="throws">
        {rules.throws.map((thrown) => (
          <li key={thrown}>
            <Sticks flatSides={sticksFor(thrown)} rules={rules} />
            <b>{throwName(thrown)}</b>
            {t(`throw.${thrown}`)}
          </li>
        ))}
      </ul>
      {rules.nak && <p>{t("guide.Nak")}</p>}
      {TOPICS.filter((topic) => topic !== "memory" || rules.memories.length).map((topic) => (
        <section key={topic}>
          <h3>{t(`guide.${topic}`)}</h3>
          <p>{t(`guide.${topic}.means`)}</p>
        </section>
      ))}
      <h3>{t("guide.rules", rulesName(rules))}</h3>
      <ul>
        {rulesInWords(rules).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <button onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
        {t("guide.done")}
      </button>
    </Dialog>
  );
}
