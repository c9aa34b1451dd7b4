/** What a person must know at once, above every view: a new version, or storage that has failed. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls";
import type { Router } from "../route";
import { allSaved } from "../store";
import { t } from "../words";
import { ShareButton } from "./header";
import { useNewVersion } from "./offline";

function Notice({ text, action }: { text: string; action: VNode }): VNode | null {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <section class="notice" aria-label={t("notice")}>
      <p role="status">{text}</p>
      {action}
      <Button kind="bare" icon="close" label={t("notice.dismiss")} press={() => setRead(true)} />
    </section>
  );
}

/** A new version reloads the page, so it is not offered while some work is only in memory. */
export function Notices({ router }: { router: Router }): VNode | null {
  const takeNewVersion = useNewVersion();
  if (!allSaved())
    return <Notice key="unsaved" text={t("not-saved")} action={<ShareButton router={router} />} />;
  if (!takeNewVersion) return null;
  const action = <Button label={t("new-version.take")} press={takeNewVersion} />;
  return <Notice key="version" text={t("new-version")} action={action} />;
}
