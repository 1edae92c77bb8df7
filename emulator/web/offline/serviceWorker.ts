import { type Release, VERSION_FIELD } from "./protocol.ts";
import { SiteCaches } from "./SiteCaches.ts";

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker's scope as is used here. TypeScript's own types for it clash with the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Extendable): void;
  onactivate(event: Extendable): void;
  onmessage(event: Extendable & MessageEvent): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};

/** See tools/offlineSite.ts. */
declare const RELEASE: Release;

const LOCAL_HOST = /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$/;
const LOCAL_PATIENCE_MS = 5000;

const { registration } = self;
const stored = new SiteCaches(registration.scope, RELEASE);

self.oninstall = (event) => event.waitUntil(install());

// Taking over disturbs no page, since each goes on getting the files of its own version.
self.onactivate = (event) => event.waitUntil(self.clients.claim());

// A page that has settled asks which version is the newest.
self.onmessage = (event) => {
  event.ports[0]?.postMessage(RELEASE.version);
  event.waitUntil(tidy());
};

self.onfetch = (event) => {
  const { request } = event;
  const found = request.method === "GET" ? lookUp(request) : undefined;
  if (found) event.respondWith(found.catch(() => undefined).then((response) => response ?? fetch(request)));
};

async function install(): Promise<void> {
  try {
    await stored.fill();
  } catch (error) {
    await stored.sweep((isOwn) => !isOwn);
    throw error;
  }
  await self.skipWaiting();
}

async function tidy(): Promise<void> {
  await stored.sweep((isOwn) => isOwn || Boolean(registration.installing ?? registration.waiting));
  // Anything else on the origin can have emptied the cache.
  await stored.fill();
}

/** Leaves to the browser what is not this site's, and the suites of a live page, which names no version. */
function lookUp(request: Request): Promise<Response | undefined> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (!request.url.startsWith(registration.scope)) return undefined;
  const path = (origin + pathname).slice(registration.scope.length) || "index.html";
  if (path === "index.html") return request.mode === "navigate" ? openPage() : undefined;
  if (path.startsWith("assets/")) return stored.findAsset(path);
  const version = request.headers.get(VERSION_FIELD) ?? searchParams.get(VERSION_FIELD);
  if (version) return stored.find(path, version);
  return Object.hasOwn(RELEASE.files, path) && !path.startsWith("suites/")
    ? stored.find(path, RELEASE.version)
    : undefined;
}

async function openPage(): Promise<Response | undefined> {
  if (!(await isPortReused())) return stored.find("index.html", RELEASE.version);
  await registration.unregister();
  await stored.sweep(() => false);
  return undefined;
}

/** A port of this computer that served the site yesterday may serve a live MIDlet today, or another project. */
async function isPortReused(): Promise<boolean> {
  if (!LOCAL_HOST.test(location.hostname)) return false;
  try {
    const signal = AbortSignal.timeout(LOCAL_PATIENCE_MS);
    const response = await fetch(registration.scope, { cache: "no-store", redirect: "manual", signal });
    return response.status < 400 && !(await response.text()).includes("<html data-version=");
  } catch {
    return false;
  }
}
