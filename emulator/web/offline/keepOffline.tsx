import { render } from "preact";
import { OfflineNotice } from "./OfflineNotice.tsx";
import { pageVersion } from "./pageVersion.ts";
import { SERVICE_WORKER } from "./protocol.ts";
import { UpdateNotice } from "./UpdateNotice.tsx";

const NOTICE_MS = 8000;

/** Has the whole site downloaded, looks for a newer one now and then, and says when either is ready. */
export function keepOffline(): void {
  const workers = navigator.serviceWorker;
  const script = new URL(SERVICE_WORKER, location.href).href;
  const place = document.body.appendChild(document.createElement("div"));
  place.role = "status";

  let wasKept = workers.controller?.scriptURL === script;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  const compareVersions = () => {
    // A copy of the site further up the path controls this page until its own worker is ready.
    if (workers.controller?.scriptURL !== script) return;
    const { port1, port2 } = new MessageChannel();
    const dismiss = () => render(null, place);
    port1.onmessage = ({ data }) => {
      clearTimeout(expiry);
      if (data !== pageVersion()) render(<UpdateNotice onLater={dismiss} />, place);
      else if (wasKept) dismiss();
      else {
        // A worker takes control only once it has stored every file.
        render(<OfflineNotice />, place);
        expiry = setTimeout(dismiss, NOTICE_MS);
      }
      wasKept = true;
    };
    workers.controller.postMessage(null, [port2]);
  };
  // It fails without a connection, or where storage is denied. Either way the page goes on as it is.
  const check = () =>
    workers
      .register(script)
      .then((registration) => registration.update())
      .catch(() => {});

  workers.addEventListener("controllerchange", compareVersions);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  compareVersions();
  void check();
}
