import type { Page } from "@playwright/test";

/** Chromium remembers how much room a database had, so a quota holds only if it is set before the first write. */
export async function setQuota(page: Page, quotaSize: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
}
