/** The built page carries this in a `<meta>`. Images in `data:` URLs are games' icons and pictures of saved states. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A Worker inherits nothing from the page: its policy is the header of its own script. It compiles the games. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self'";

/** The Worker that makes the requests that a player has allowed. It runs no game. */
const NETWORK_POLICY = "default-src 'none'; script-src 'self'; connect-src http: https:";

export const scriptPolicyOf = (path: string): string =>
  /^\/assets\/networkWorker-[\w-]+\.js$/.test(path) ? NETWORK_POLICY : WORKER_POLICY;
