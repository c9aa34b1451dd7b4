/** A modal dialog, which Back closes. */
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../address";
import { t } from "../words";
import { Icon } from "./icon";

export function Dialog(props: {
  title: string;
  close: () => void;
  children: ComponentChildren;
}): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return address.closeOnBack(close);
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby={id} onClose={props.close}>
      <div class="row">
        <h2 id={id} class="grow">
          {props.title}
        </h2>
        <button class="bare" aria-label={t("close")} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {props.children}
    </dialog>
  );
}
