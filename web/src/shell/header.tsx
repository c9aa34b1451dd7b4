/** The tabs, and the menu that holds the other views and the settings. */
import type { VNode } from "preact";
import { useAbout } from "../hooks";
import { Button, CopyButton } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import type { Router } from "../route";
import { t } from "../words";
import { Preferences } from "./preferences";
import { Entry } from "./programmers";
import { IN_MENU, TABS } from "./views";

export function ShareButton({ router }: { router: Router }): VNode {
  const text = () => new URL(router.sharedLink, location.href).href;
  return <CopyButton icon="link" label={t("copy-link")} text={text} />;
}

export function Header({ router }: { router: Router }): VNode {
  const [open, setOpen] = useAbout<boolean>(router.visit);
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" />
        <span class="wide">{t("name")}</span>
      </h1>
      <nav aria-label={t("views")}>
        {TABS.map((view) => (
          <a key={view} href={`#${view}`} aria-current={view === router.view ? "page" : undefined}>
            {t(`${view}.tab`)}
          </a>
        ))}
      </nav>
      <Button kind="bare" icon="more" label={t("menu")} press={() => setOpen(true)} />
      {open && (
        <Dialog title={t("menu")} close={() => setOpen()}>
          <div class="entries">
            {IN_MENU.map((view) => (
              <Entry
                key={view}
                link={`#${view}`}
                title={t(`${view}.menu`)}
                about={t(`${view}.about`)}
              />
            ))}
          </div>
          <ShareButton router={router} />
          <Preferences />
        </Dialog>
      )}
    </header>
  );
}
