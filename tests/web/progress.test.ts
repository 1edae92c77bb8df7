import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import { installFiles } from "../../emulator/web/library/installFiles.ts";
import { rehearsalJar } from "../../emulator/web/phone/rehearsal/rehearsalJar.ts";
import { diaryJar } from "../support/diary.ts";
import { closeFakeBrowser, FakeBrowser } from "../support/FakeBrowser.ts";
import { openLibrary, Tab } from "./Tab.ts";

const GAME = "project.jar";
const EXITS = [
  "the red key",
  "another view or game",
  "a tab that dies",
  "a tab that dies during a call",
  "a tab that dies after the farewell",
];

afterEach(closeFakeBrowser);

async function browserWithGame(hasFiles = true, jar = diaryJar()) {
  const browser = new FakeBrowser(hasFiles);
  await browser.until(installFiles(await openLibrary(browser), [new File([jar], "diary.jar")]));
  return browser;
}

async function playing(browser, ...keys) {
  const tab = new Tab(browser);
  await tab.launch(GAME);
  await tab.press(...keys);
  return tab;
}

describe.each(EXITS)("after %s", (exit) => {
  test("the game has had its exit save, and goes on saving from its very place", async () => {
    const browser = await browserWithGame();
    const first = await playing(browser, 5, 1);
    await browser.wait(11_000);
    await first.press(5, 1, 5);
    await first.exits[exit]();

    const second = new Tab(browser);
    expect(await second.launch(GAME)).toBe("notes 2, last exit 3, steps 0");
    await second.load();
    expect([await second.press(2), second.isBranched]).toEqual([expect.stringMatching(/^notes 2, .* steps 3$/), false]);
    expect(await second.press(5, 1)).toBe("kept 3");
    await second.exits[exit]();

    const third = new Tab(browser);
    expect(await third.launch(GAME)).toBe("notes 3, last exit 4, steps 0");
    expect(await third.places()).toHaveLength(1);
    expect([first, second, third].flatMap(({ problems }) => Object.values(problems)).filter(Boolean)).toEqual([]);
  });

  test("a player who ignored the question has both places", async () => {
    const browser = await browserWithGame();
    await (await playing(browser, 5)).exits[exit]();
    await (await playing(browser, 5, 5)).exits[exit]();
    const tab = await playing(browser);
    const steps = [];
    for (const place of await tab.places()) {
      await tab.load(place);
      steps.push((await tab.press(2)).at(-1));
    }
    expect(steps).toEqual(["2", "1"]);
  });

  test("a launch that nobody played leaves the place on offer, and still saving", async () => {
    const browser = await browserWithGame();
    await (await playing(browser, 5, 1)).exits[exit]();
    await (await playing(browser)).exits[exit]();
    const tab = await playing(browser);
    expect(await tab.places()).toHaveLength(1);
    await tab.load();
    expect([await tab.press(1), tab.isBranched]).toEqual(["kept 2", false]);
  });
});

describe("with a second phone", () => {
  const MAIL = "tests/java/pair-mail/program.jar";

  async function paired(browser) {
    const tab = await playing(browser, 5, 1);
    expect(await tab.addPhone(GAME)).toMatch(/^notes 0,/);
    await tab.pressSecond(5, 5, 1, 1, 1);
    return tab;
  }

  async function rewind({ browser, phone }) {
    await browser.until(phone.move("rewind"));
    await browser.wait(1000);
    await browser.until(phone.move("play"));
  }

  async function withMail() {
    const browser = await browserWithGame();
    const library = await openLibrary(browser);
    await browser.until(installFiles(library, [new File([readFileSync(MAIL)], "mail.jar")]));
    const { id, midlets } = library.installed.value.find(({ id }) => id !== GAME);
    return { browser, library, suiteId: id, mail: midlets[0].id };
  }

  test.each(EXITS.slice(1))("after %s, each has its own saves, and the pair goes on from its place", async (exit) => {
    const browser = await browserWithGame();
    await (await paired(browser)).exits[exit]();
    const tab = new Tab(browser);
    expect(await tab.launch(GAME)).toBe("notes 1, last exit 1, steps 0");
    await tab.load();
    expect(await tab.pressSecond(2)).toMatch(/^notes 3, .* steps 2$/);
    expect([await tab.press(1), await tab.pressSecond(5, 1), tab.isBranched]).toEqual(["kept 2", "kept 4", false]);
    await tab.exits[exit]();
    const last = await playing(browser);
    expect(await last.addPhone(GAME)).toBe("notes 4, last exit 3, steps 0");
    expect(Object.values({ ...tab.problems, ...last.problems }).filter(Boolean)).toEqual([]);
  });

  test("one that is removed has its farewell, and the first plays on and is rewound no further", async () => {
    const tab = await paired(await browserWithGame());
    await tab.pair({ type: "remove" });
    await tab.send({ type: "keyDown", key: "1", isForOther: true });
    await rewind(tab);
    expect([tab.second, await tab.press(1), tab.isBranched]).toEqual([undefined, "kept 2", false]);
    expect(await tab.addPhone(GAME)).toBe("notes 3, last exit 2, steps 0");
  });

  test("a rewind takes both back, and protects the second's newer saves", async () => {
    const tab = await paired(await browserWithGame());
    await rewind(tab);
    expect([await tab.pressSecond(1), tab.isBranched]).toEqual(["kept 1", true]);
    await tab.pair({ type: "restart" });
    expect([tab.second[0], tab.isBranched]).toEqual([expect.stringMatching(/^notes 3,/), false]);
  });

  test("the run lasts while either game does", async () => {
    const tab = await paired(await browserWithGame());
    await tab.send({ type: "end" });
    expect([tab.waiting, tab.hasLeft, await tab.pressSecond(1)]).toEqual([{ boxes: [] }, false, "kept 4"]);
    await tab.send({ type: "end", isForOther: true });
    expect(tab.hasLeft).toBe(true);
  });

  test("a state finds its second game in the library, or names it and changes nothing", async () => {
    const { browser, library, suiteId, mail } = await withMail();
    const first = await playing(browser, 5);
    await first.addPhone(mail);
    const { file } = await browser.until(first.phone.saveState());
    await first.exits["another view or game"]();
    const tab = await playing(browser);
    await tab.load();
    await tab.send({ type: "message", text: "hello", isForOther: true });
    expect(tab.second).toEqual(["sms://+5550000 hello"]);

    await tab.pair({ type: "remove" });
    await browser.until(library.store.remove(suiteId));
    const refusal = await browser.until(tab.phone.loadState(file, "a.state").catch(({ message }) => message));
    expect(refusal).toMatch(/^a.state has a second phone, which needs the same JAR of "/);
    expect([tab.second, await tab.press(1)]).toEqual([undefined, "kept 1"]);
  });

  test("on standby, an alarm or a message starts a MIDlet, the old place stays, and the red key leaves", async () => {
    const { browser, mail } = await withMail();
    const tab = new Tab(browser);
    await tab.launch(mail);
    await tab.press(5);
    await tab.send({ type: "command", label: "Alarm" });
    await tab.send({ type: "end" });
    expect(tab.waiting).toEqual({ alarm: expect.any(Number), boxes: ["sms://:5000"] });
    await browser.wait(5000);
    expect([tab.printed.at(-1), tab.waiting]).toEqual([expect.stringMatching(/^ring/), { boxes: ["sms://:5000"] }]);
    await tab.send({ type: "message", text: "wake up" });
    await browser.wait(300);
    expect([tab.printed.includes("woken by sms://:5000"), tab.waiting]).toEqual([true, undefined]);
    await tab.press(5);
    await tab.send({ type: "end" });
    expect(tab.hasLeft).toBe(false);
    await tab.send({ type: "end" });
    await browser.until(tab.phone.end());
    expect([tab.hasLeft, (await tab.places()).length]).toEqual([true, 2]);
  });

  test("the red key leaves at once if an alarm is about to start the game again", async () => {
    const { browser, mail } = await withMail();
    const tab = new Tab(browser);
    await tab.launch(mail);
    await tab.send({ type: "command", label: "Alarm" });
    await browser.wait(3000);
    await tab.send({ type: "end" });
    expect([tab.hasLeft, tab.printed.some((line) => line.startsWith("ring"))]).toEqual([true, false]);
  });
});

test("a JAR that was read ahead is launched only if it is the one asked for", async () => {
  const tab = new Tab(await browserWithGame());
  for (const jar of [rehearsalJar().jar, diaryJar(), new Uint8Array(9)]) {
    tab.phone.readAhead({ fileName: "diary.jar", jar });
    await tab.browser.wait(20);
    expect(await tab.launch(GAME)).toMatch(/^notes 0, /);
  }
});

test("Start afresh gives up the old place, and a game that quits by itself leaves none", async () => {
  const browser = await browserWithGame();
  await (await playing(browser, 5)).exits["the red key"]();
  const tab = await playing(browser);
  await browser.until(tab.phone.startAfresh());
  await tab.press(5);
  expect((await tab.places()).map(({ id }) => id === tab.offer.id)).toEqual([false]);
  await tab.press(0);
  await browser.until(tab.phone.end());
  expect(await tab.places()).toEqual([]);
});

test("a place does not save over what the player has saved since", async () => {
  const browser = await browserWithGame();
  await (await playing(browser, 5)).exits["the red key"]();
  const tab = await playing(browser, 1, 1);
  await tab.load();
  expect([await tab.press(1), tab.isBranched]).toEqual(["kept 1", true]);
  await tab.exits["a tab that dies"]();
  expect(await new Tab(browser).launch(GAME)).toMatch(/^notes 2,/);
});

test("a dead tab's farewell does not save over what another tab has saved since", async () => {
  const browser = await browserWithGame();
  const dying = await playing(browser, 5, 1);
  await (await playing(browser, 5, 5, 1)).exits["the red key"]();
  await dying.exits["a tab that dies"]();
  const tab = new Tab(browser);
  expect(await tab.launch(GAME)).toBe("notes 2, last exit 2, steps 0");
  expect(await tab.places()).toHaveLength(2);
});

describe.each([true, false])("where the browser has files: %s", (hasFiles) => {
  test("of two tabs, whichever is played saves, and the other is then refused until it starts again", async () => {
    const browser = await browserWithGame(hasFiles);
    const [first, second] = [await playing(browser), await playing(browser)];
    expect([await first.press(1), await second.press(1), await first.press(1)]).toEqual([
      "kept 1",
      "refused",
      "kept 2",
    ]);
    expect(second.problems.records).toContain("has saved in another tab");
    await second.launch(GAME);
    expect([await second.press(1), second.problems.records]).toEqual(["kept 3", undefined]);
  });

  test("a full store refuses a write, says so, and takes the next once there is room", async () => {
    const browser = await browserWithGame(hasFiles);
    const tab = await playing(browser, 1);
    browser.isFull = true;
    // Without files, only the write after a failure can be refused.
    const kept = hasFiles ? 1 : 2;
    expect(await tab.press(1, 1)).toBe("refused");
    expect(tab.problems.records).toContain("the browser's storage is full");
    browser.isFull = false;
    await tab.press(1);
    const total = kept + 1 + Number(hasFiles);
    expect([await tab.press(1), tab.problems.records]).toEqual([`kept ${total}`, undefined]);
    await tab.exits["the red key"]();
    expect(await new Tab(browser).launch(GAME)).toMatch(`notes ${total},`);
  });
});

test("version 1 of a dead tab's journal and trail opens", async () => {
  const browser = await browserWithGame(true, readFileSync("tests/fixtures/formats/journals-v1.jar"));
  const path = "tests/fixtures/formats/journals-v1.json";
  for (const [name, text] of Object.entries(JSON.parse(readFileSync(path, "utf8"))))
    browser.files.set(name, { bytes: Buffer.from(text) });
  expect(await new Tab(browser).launch(GAME)).toBe("notes 2, last exit 1, steps 0");
});
