import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate("axe.run().then((result) => result.violations)")).toEqual([]);
  }
}
