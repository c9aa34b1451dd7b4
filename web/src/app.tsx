/** The whole page: the header, any notice, and the view that the address names. */
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Materials } from "./board/materials";
import { cutShort } from "./input";
import { Problem } from "./parts/controls";
import type { Router } from "./route";
import { setting } from "./settings";
import { Header } from "./shell/header";
import { Notices } from "./shell/notices";
import { type ViewName, VIEWS } from "./shell/views";
import { allSaved } from "./store";
import { speak, t } from "./words";

const NAMES = Object.keys(VIEWS) as ViewName[];

export function App({ router }: { router: Router }): VNode {
  const [, redraw] = useState({});
  router.onChange = () => redraw({});
  const chosen = setting("language");
  const language = (chosen === "auto" ? navigator.language : chosen).startsWith("ko") ? "ko" : "en";
  speak(language);
  const name = NAMES.find((view) => view === router.view);
  const View = name && VIEWS[name].View;

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = setting("theme");
    document.title = name ? `${t(`${name}.tab`)} · ${t("name")}` : t("name");
  }, [language, name, setting("theme")]);

  return (
    <>
      <Materials />
      <Header router={router} />
      <Notices router={router} />
      <main>
        {View ? (
          <View {...router.props} />
        ) : (
          <Problem
            text={t("input.choice", t("address"), cutShort(router.view), NAMES.join(", "))}
          />
        )}
      </main>
      <footer>{t(allSaved() ? "footer" : "not-saved")}</footer>
    </>
  );
}
