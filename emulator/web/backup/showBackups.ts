import type { BackupsHost } from "./BackupsHost.ts";

/** Downloads the backups dialog, and opens it. */
export const showBackups = (host: BackupsHost, file?: File) =>
  import("./openBackups.tsx").then(
    ({ openBackups }) => openBackups(host, file),
    () => host.notices.add("Backups could not be downloaded", "Reload the page to try again."),
  );
