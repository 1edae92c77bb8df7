import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { packFragment } from "../../emulator/web/learn/playground/codeLink.ts";
import { test } from "./fixtures.ts";
import { eventually, type Tab } from "./Tab.ts";

const alerts = (tab: Tab) =>
  tab.run(() => [...document.querySelectorAll("[role=alert]")].map((one) => one.textContent).join(""));

async function playJar(tab: Tab, program: string) {
  await tab.goto("");
  await tab.screen();
  await tab.give("main", `${program}.jar`, readFileSync(`tests/java/${program}/program.jar`));
}

test("a built-in game plays by keyboard, with sound that an iPhone's silent switch leaves on", async ({ tab }) => {
  await tab.goto("");
  await tab.screen();
  await tab.run(() => {
    navigator.audioSession ??= { type: "auto" };
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (...times) {
        start.apply(this, times);
        window.hasSounded = true;
      };
    }
  });
  await tab.press("Enter");
  await tab.until(() => document.title.includes("Arkanoid"));
  await eventually(() => tab.press("Enter").then(() => tab.run(() => window.hasSounded))).toBe(true);
  expect(await tab.run(() => navigator.audioSession.type)).toBe("playback");
  await tab.click("Mute");
  await tab.until(() => navigator.audioSession.type === "ambient");
  expect(await alerts(tab)).toBe("");
});

test("a JAR saves, loads a state, rewinds, and keeps its saves and its place", async ({ tab }) => {
  const expectStatus = (status: RegExp) =>
    eventually(() => tab.press("2").then(() => tab.run(() => window.printed.at(-1) ?? ""))).toMatch(status);
  await playJar(tab, "page-diary");
  await tab.expectText("Hold to rewind");
  await expectStatus(/^notes 0/);
  for (const key of "15s") await tab.press(key);
  await tab.expectText("Saved: Quick save");
  await tab.press("5");
  await tab.expectPrinted("step 2");
  await tab.press("l");
  await expectStatus(/^notes 1.* steps 1$/);
  await tab.press("5");
  await tab.click("Incoming call");
  await tab.click("Save states…");
  await tab.expectText("Where you left off");
  expect(await tab.run(() => document.querySelector("dialog input[type=file]").accept)).toBe("");

  // By another address, so that the browser may keep this page for its Back button.
  await tab.goto("?game=page-diary.jar");
  await expectStatus(/^notes 1.* steps 0$/);
  await tab.click("Continue");
  await tab.expectText("Loaded: Where you left off");
  await expectStatus(/steps 2$/);

  const twoSteps = await tab.screen();
  await tab.press("5");
  await eventually(() => tab.screen()).not.toBe(twoSteps);
  const threeSteps = await tab.screen();
  await tab.key("keyDown", "r");
  await eventually(() => tab.screen()).not.toBe(threeSteps);
  await tab.key("keyUp", "r");
  await expectStatus(/steps [012]$/);
  expect(await alerts(tab)).toBe("");
});

test("a JAR gets a second phone", { tag: "@long" }, async ({ tab }) => {
  await playJar(tab, "page-diary");
  await tab.click("Add a second phone");
  await tab.click("Add phone");
  await tab.expectPrinted("[second phone] notes 0, last exit -1, steps 0");
  expect(await alerts(tab)).toBe("");
});

test("Java's stacks have their lines in cold code and in hot, and only endless recursion overflows", async ({
  tab,
}) => {
  await playJar(tab, "page-engines");
  await tab.expectPrinted("painted");
  for (const key of "4123") await tab.press(key);
  await tab.expectPrinted("java.lang.StackOverflowError");
  const printed = (await tab.run(() => window.printed)).filter((line) => line !== "painted");
  const stack = expect.stringMatching(
    /cell\(Main.java:19\)\s+at Main.sum\(Main.java:24\).*keyPressed\(Main.java:44\)$/s,
  );
  expect(printed).toEqual(["depth 500", stack, stack, "java.lang.StackOverflowError"]);
});

test("the lab finds a fault", { tag: "@long" }, async ({ tab }) => {
  await tab.goto("?view=lab&game=arkanoid-2006&devices=nokia-6230i");
  await tab.screen();
  await tab.click("Run the tour");
  await tab.expectText("Left unpainted");
});

const CRASHES = {
  "Main.java": `public class Main extends javax.microedition.midlet.MIDlet {
    protected void pauseApp() {}
    protected void startApp() { String none = null; none.length(); }
    protected void destroyApp(boolean unconditional) {}
  }`,
  "Main.ts": `import { MIDlet } from "candybar/midp";
  export default class extends MIDlet {
    startApp() { this.none.length; }
  }`,
};

for (const [file, code] of Object.entries(CRASHES)) {
  test(`the playground runs ${file} in the sandbox, and points at its crash`, { tag: "@long" }, async ({ tab }) => {
    await tab.goto(`?view=learn&mode=playground${packFragment({ [file]: code })}`);
    await tab.until(() => /Line 3/.test(document.querySelector(".faults")?.textContent));
  });
}

test("a backup with a SoundFont is restored, and backed up again", { tag: "@long" }, async ({ tab }) => {
  await tab.goto("");
  await tab.click("Back up and restore…");
  await tab.expectText("Saves by game");
  await tab.give("dialog input[type=file]", "my.candybar", readFileSync("tests/fixtures/formats/backup-v1.candybar"));
  await tab.click("Restore 11 items");
  await tab.expectText("Done, and reload the page");
  await tab.run(() => {
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click("Back up everything");
  await tab.expectText(/11 items/);
  expect(await alerts(tab)).toBe("");
});

test("with the server gone, a game plays and a lesson is checked", { tag: ["@long", "@offline"] }, async ({
  tab,
  host,
}) => {
  await tab.goto("");
  await tab.until(() => navigator.serviceWorker.controller !== null);
  host.isDown = true;
  await tab.goto("?game=sokoban");
  await tab.screen();
  await tab.goto("?view=learn&lesson=three-states");
  await tab.click("Check");
  await tab.expectText("Not yet");
});
