/** IndexedDB can leave a request unanswered, and a game should start all the same. */
const LOAD_TIMEOUT_MS = 5000;

/** Why IndexedDB failed, in words for a user. */
export function causeOf(error: unknown): string {
  const { name, message } = (error ?? {}) as Partial<Error>;
  if (name === "QuotaExceededError") return "the browser's storage is full";
  if (isDenied(error)) return "the browser does not let this page store data";
  return message?.replace(/\.$/, "") || "the browser's storage failed";
}

/** Chromium's IndexedDB has no name for it, only a message. */
export const isDenied = (error: unknown) => /^(Security|Reference)Error|user denied permission/.test(String(error));

export function withTimeout<Result>(promise: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's storage does not answer")), LOAD_TIMEOUT_MS);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
