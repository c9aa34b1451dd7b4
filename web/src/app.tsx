import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Materials } from "./board/materials";
import { CheckView } from "./check/check";
import { DiceView } from "./dice/dice";
import type { Language } from "./engine/calls";
import { useSetting } from "./hooks";
import { cutShort, houseRuleProblem } from "./input";
import { linkTo, type ViewProps } from "./link";
import { Button, CopyButton, Problem } from "./parts/controls";
import { PlayView } from "./play/play";
import { type Route, useRoute } from "./route";
import { TestView } from "./test/test";
import { speak, t } from "./words";

const VIEWS = new Map<string, { name: string; View: ComponentType<ViewProps> }>([
  ["check", { name: "page.check.tab", View: CheckView }],
  ["dice", { name: "page.dice.tab", View: DiceView }],
  ["play", { name: "page.play.tab", View: PlayView }],
  ["test", { name: "page.test.tab", View: TestView }],
]);

function useLanguage(): [Language, (language: Language) => void] {
  const [chosen, choose] = useSetting("language");
  const language = (chosen ?? navigator.language).startsWith("ko") ? "ko" : "en";
  return [language, choose];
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
  return <Button kind="bare" icon="moon" label={t("page.theme")} press={flip} />;
}

function Tabs({ route }: { route: Route }): VNode {
  return (
    <nav aria-label={t("page.views")}>
      {[...VIEWS].map(([view, { name }]) => (
        <a
          key={view}
          href={linkTo(view, route.fields.get(view) ?? {})}
          aria-current={view === route.view ? "page" : undefined}
        >
          {t(name)}
        </a>
      ))}
    </nav>
  );
}

export function App(): VNode {
  const [route, edit] = useRoute();
  const [language, setLanguage] = useLanguage();
  speak(language);
  const other = language === "ko" ? "en" : "ko";
  const fields = route.fields.get(route.view) ?? {};
  const { name, View } = VIEWS.get(route.view) ?? {};
  const problem = View
    ? houseRuleProblem(fields.rules)
    : t("usage.choice", t("page.address"), cutShort(route.view), [...VIEWS.keys()].join(", "));

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = name ? `${t(name)} · ${t("page.name")}` : t("page.name");
  }, [language, name]);

  return (
    <>
      <Materials />
      <header>
        <h1>
          <span class="brand" aria-hidden="true">
            윷
          </span>
          {t("page.name")}
        </h1>
        <Tabs route={route} />
        <div class="row">
          <CopyButton
            kind="bare"
            icon="link"
            label={t("page.copy-link")}
            text={() => new URL(linkTo(route.view, fields), location.href).href}
          />
          <ThemeButton />
          <button class="quiet" lang={other} onClick={() => setLanguage(other)}>
            {t("page.other-language")}
          </button>
        </div>
      </header>
      <main>
        <Problem text={problem} />
        {problem && <a href="#check">{t("page.start-over")}</a>}
        {View && !problem && <View fields={fields} edit={edit} visit={route.visit} />}
      </main>
      <footer>{t("page.footer")}</footer>
    </>
  );
}
