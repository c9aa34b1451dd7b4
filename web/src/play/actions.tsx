/** Under the board: whatever a person can do now, and the tools. */
import type { VNode } from "preact";
import { Mat } from "../effects/toss";
import { randomSeed, settingsFields } from "../games/fields";
import { reviewLink } from "../games/opening";
import { hasRealSticks, isHuman } from "../games/seats";
import { useAbout } from "../hooks";
import { linkTo, type ViewProps } from "../link";
import { Button } from "../parts/controls";
import { enterable, Sticks, sticksFor, ThrowKeys } from "../parts/sticks";
import { t } from "../words";
import { Guide } from "./guide";
import type { Match } from "./match";
import { Setup } from "./setup";

export function Actions(
  props: Pick<ViewProps, "go"> & { match: Match; choices: VNode },
): VNode | null {
  const { game, stored, addThrow } = props.match;
  const { rules, winner, throwDue, turn } = game.position;
  const again = () => props.go(linkTo("play", { ...settingsFields(game), seed: randomSeed() }));
  if (winner)
    return (
      <div class="pair">
        <Button kind="primary" label={t("play.again")} press={again} />
        <a class="button" href={reviewLink(stored)}>
          {t("play.review")}
        </a>
      </div>
    );
  if (throwDue && hasRealSticks(game))
    return <ThrowKeys rules={rules} throws={enterable(rules)} pick={addThrow} />;
  if (!isHuman(game, turn)) return null;
  if (!throwDue) return props.choices;
  return (
    <Mat toss={() => addThrow()}>
      <Sticks flatSides={sticksFor("Gae")} rules={rules} />
      <span class="call">
        <strong>{t("play.throw")}</strong>
        <small>{t("play.swipe")}</small>
      </span>
    </Mat>
  );
}

export function Tools(props: ViewProps & { match: Match; hint?: () => void }): VNode {
  const { match, hint, visit, go } = props;
  const [dialog, setDialog] = useAbout<"setup" | "guide">(visit);
  const close = () => setDialog();
  const tool = (icon: "undo" | "redo" | "hint", press?: () => void) => (
    <Button kind="quiet" once icon={icon} label={t(icon)} off={!press} press={() => press?.()} />
  );
  return (
    <>
      <div class="toolbar tools">
        {tool("undo", match.undo)}
        {tool("redo", match.redo)}
        {tool("hint", hint)}
        <Button kind="quiet" icon="help" label={t("play.rules")} press={() => setDialog("guide")} />
        <Button kind="quiet" icon="add" label={t("play.new")} press={() => setDialog("setup")} />
      </div>
      {dialog === "setup" && <Setup like={match.game} go={go} close={close} />}
      {dialog === "guide" && <Guide rules={match.game.start.rules} close={close} />}
    </>
  );
}
