/** IndexedDB can leave a request unanswered, and a game should start all the same. */
const LOAD_TIMEOUT_MS = 5000;

/** Why IndexedDB failed, in words for a user. */
export function causeOf(error: unknown): string {
  const { name, message } = (error ?? {}) as Partial<Error>;
  if (name === "QuotaExceededError") return "the browser's storage is full";
  if (name === "SecurityError" || name === "ReferenceError") return "the browser does not let this page store data";
  return message?.replace(/\.$/, "") || "the browser's storage failed";
}

export function withTimeout<Result>(promise: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's storage does not answer")), LOAD_TIMEOUT_MS);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
