/** The sticks alone, filling the screen, for a family that has a real board. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Rules, Sticks as Tosses, type Toss as Fall } from "yutnori/core";
import { Mat, throwsAgain, Toss } from "../effects/toss";
import type { ViewKind, ViewProps } from "../link";
import { Choice } from "../parts/controls";
import { Bank, Sticks, sticksFor } from "../parts/sticks";
import { SoundButton } from "../shell/preferences";
import { t, throwName } from "../words";

function SticksView({ fields, edit }: ViewProps): VNode {
  const rules = Rules.parse("family").with({ backdo: fields.backdo !== "off" });
  const [{ count, run }, setFalls] = useState({ count: 0, run: [] as Fall[] });
  const last = run.at(-1);
  const toss = () => {
    const earlier = last && throwsAgain(last.throw) ? run : [];
    setFalls({ count: count + 1, run: [...earlier, new Tosses({ rules }).at(0)] });
  };
  return (
    <div class="sticks-alone">
      <h2 class="spoken">{t("sticks.tab")}</h2>
      <Mat toss={toss}>
        {last ? (
          <Toss key={count} thrown={last.throw} flatSides={last.flatSides} rules={rules} />
        ) : (
          <div class="toss">
            <Sticks flatSides={sticksFor("Gae")} rules={rules} />
            <p class="call">{t("play.swipe")}</p>
          </div>
        )}
        <span key={`bank ${count}`} class="late">
          {run.length > 1 && <Bank bank={run.map((fall) => fall.throw)} />}
        </span>
      </Mat>
      <p class="spoken" role="status">
        <span key={count}>{last && throwName(last.throw)}</span>
      </p>
      <div class="row">
        <div class="grow">
          <Choice
            legend={t("sticks.backdo")}
            terse
            options={[
              ["on", t("sticks.with-backdo")],
              ["off", t("sticks.no-backdo")],
            ]}
            value={rules.choices.backdo}
            choose={(backdo) => edit({ backdo })}
          />
        </div>
        <SoundButton />
      </div>
    </div>
  );
}

export const STICKS: ViewKind = { View: SticksView, fresh: () => ({}) };
