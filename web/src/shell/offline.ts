/** Registers the service worker, and tells when a new version of the site has arrived. */
import { useEffect, useState } from "preact/hooks";

/** Keeps the site for use with no network. Once a new version has arrived, returns what takes it.
 * That reloads the page, which loses nothing, since all work is in the address or in storage. */
export function useNewVersion(): (() => void) | undefined {
  const [waiting, setWaiting] = useState<ServiceWorker | null>();
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return;
    const { serviceWorker } = navigator;
    let controlled = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });
    const watch = (registration: ServiceWorkerRegistration) => {
      const look = () => setWaiting(registration.active && registration.waiting);
      const follow = () => registration.installing?.addEventListener("statechange", look);
      registration.addEventListener("updatefound", follow);
      follow();
      look();
    };
    // Without it the page still works, while there is a network.
    serviceWorker
      .register("./offline.js")
      .then(watch)
      .catch(() => undefined);
  }, []);
  return waiting ? () => waiting.postMessage("take over") : undefined;
}
