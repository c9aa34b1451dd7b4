import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BEST } from "./best/best";
import { Materials } from "./board/materials";
import { CHECK } from "./check/check";
import { DICE } from "./dice/dice";
import { cutShort } from "./input";
import type { ViewKind } from "./link";
import { useNewVersion } from "./offline";
import { Button, CopyButton, Problem } from "./parts/controls";
import { PLAY } from "./play/play";
import { REVIEW } from "./review/review";
import { Router } from "./route";
import { allSaved, load, save } from "./store";
import { TEST } from "./test/test";
import { speak, t } from "./words";

const NAMES = ["play", "best", "review", "check", "dice", "test"] as const;
const KINDS = { play: PLAY, best: BEST, review: REVIEW, check: CHECK, dice: DICE, test: TEST };
const router = new Router(new Map<string, ViewKind>(Object.entries(KINDS)));

function useSetting(key: string): [string | undefined, (value: string) => void] {
  const [value, setValue] = useState(() => load(key));
  const set = (next: string) => {
    save(key, next);
    setValue(next);
  };
  return [value, set];
}

/** The style sheet follows the system, unless the root element says otherwise. */
function ThemeButton(): VNode {
  const [chosen, choose] = useSetting("theme");
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const flip = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    choose((chosen ?? system) === "dark" ? "light" : "dark");
  };
  return <Button kind="bare" icon="moon" label={t("theme")} press={flip} />;
}

function Header({ other, choose }: { other: string; choose: (language: string) => void }): VNode {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [router.visit]);
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" />
        <span class="wide">{t("name")}</span>
      </h1>
      <nav aria-label={t("views")}>
        {NAMES.map((view) => (
          <a
            key={view}
            href={`#${view}`}
            aria-label={t(`${view}.tab`)}
            aria-current={view === router.view ? "page" : undefined}
          >
            <span class="wide">{t(`${view}.tab`)}</span>
            <span class="narrow">{t(`${view}.short`)}</span>
          </a>
        ))}
      </nav>
      <span class="narrow">
        <Button
          kind="bare"
          icon="more"
          label={t("more")}
          open={open}
          press={() => setOpen(!open)}
        />
      </span>
      <div class={open ? "settings open" : "settings"}>
        <CopyButton
          kind="bare"
          icon="link"
          label={t("copy-link")}
          text={() => new URL(router.link, location.href).href}
        />
        <ThemeButton />
        <button class="quiet" lang={other} onClick={() => choose(other)}>
          {t("other-language")}
        </button>
      </div>
    </header>
  );
}

export function App(): VNode {
  const [, redraw] = useState({});
  router.onChange = () => redraw({});
  const [chosen, choose] = useSetting("language");
  const language = (chosen ?? navigator.language).startsWith("ko") ? "ko" : "en";
  speak(language);
  const takeNewVersion = useNewVersion();
  const name = NAMES.find((view) => view === router.view);
  const View = name && KINDS[name].View;

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = name ? `${t(`${name}.tab`)} · ${t("name")}` : t("name");
  }, [language, name]);

  return (
    <>
      <Materials />
      <Header other={language === "ko" ? "en" : "ko"} choose={choose} />
      <main>
        {View ? (
          <View {...router.props} />
        ) : (
          <Problem
            text={t("input.choice", t("address"), cutShort(router.view), NAMES.join(", "))}
          />
        )}
      </main>
      <footer>
        {takeNewVersion && <Button label={t("new-version")} press={takeNewVersion} />}
        <p>{t(allSaved() ? "footer" : "not-saved")}</p>
      </footer>
    </>
  );
}
