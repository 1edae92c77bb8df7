import "fake-indexeddb/auto";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { installFiles, uninstall } from "../../emulator/web/library/installFiles.ts";
import { diaryJar } from "../support/diary.ts";
import { closeFakeBrowser, FakeBrowser } from "../support/FakeBrowser.ts";
import { openLibrary, Tab } from "./Tab.ts";

/** Three JARs with one name and vendor. Two are copies of one game, and share its saves. */
const GAME_OF = { first: "diary", second: "diary", stranger: "other" };
const EDITIONS = Object.keys(GAME_OF);

/** The real page on one side, and on the other what the player has been told is saved. */
class World {
  browser = new FakeBrowser();
  /** By game, how many notes it has been told are kept. */
  notes = { diary: 0, other: 0 };
  /** By edition, its id while it is installed. */
  ids = new Map();
  /** By number, a tab, the edition that runs in it, and the steps that its player has taken. */
  runs = new Map();
  /** By edition, the steps of each run that was played, and whose place has been neither continued nor refused. */
  places = { first: [], second: [], stranger: [] };

  async install(edition) {
    const library = await openLibrary(this.browser);
    // Only the first that it could be a copy of is asked about, so the two copies go by one file name.
    const file = new File([diaryJar(edition)], `${GAME_OF[edition]}.jar`);
    const isNewer = async (fileName, original) => fileName === original.fileName;
    const { refusals } = await this.browser.until(installFiles(library, [file], isNewer));
    expect(refusals).toEqual([]);
    for (const entry of library.installed.value) {
      const { jar } = await this.browser.until(library.filesOf(entry));
      this.ids.set(
        EDITIONS.find((one) => diaryJar(one).equals(jar)),
        entry.id,
      );
    }
    expect(new Set(this.ids.values()).size).toBe(this.ids.size);
  }

  async remove(edition) {
    if (!this.ids.has(edition)) return;
    const library = await openLibrary(this.browser);
    await this.browser.until(uninstall(library, library.find(this.ids.get(edition))));
    this.ids.delete(edition);
  }

  async launch(number, edition, continues) {
    if (!this.ids.has(edition)) await this.install(edition);
    await this.exit(number, 1);
    const run = { tab: new Tab(this.browser), edition, steps: 0, isPlayed: false };
    expect(await run.tab.launch(this.ids.get(edition))).toMatch(`notes ${this.notes[GAME_OF[edition]]},`);
    this.runs.set(number, run);
    if (!continues || !run.tab.offer) return;
    await run.tab.load();
    run.steps = Number((await run.tab.press(2)).split(" ").at(-1));
    run.isPlayed = true;
    const places = this.places[edition];
    if (places.includes(run.steps)) places.splice(places.indexOf(run.steps), 1);
  }

  async step(number) {
    const run = this.runs.get(number);
    if (!run) return;
    run.isPlayed = true;
    expect(await run.tab.press(5)).toBe(`step ${++run.steps}`);
  }

  async save(number) {
    const run = this.runs.get(number);
    if (!run) return;
    run.isPlayed = true;
    const game = GAME_OF[run.edition];
    const answer = await run.tab.press(1);
    // On a branch, the page says that the game is not saving.
    if (run.tab.isBranched) return;
    if (answer === "refused") expect(run.tab.problems.records).toMatch(/storage is full|another tab/);
    else expect([answer, run.tab.problems.records]).toEqual([`kept ${++this.notes[game]}`, undefined]);
  }

  async exit(number, way) {
    const run = this.runs.get(number);
    if (!run) return;
    this.runs.delete(number);
    await Object.values(run.tab.exits)[way]();
    if (run.isPlayed && !run.hasMetFullStore && !this.browser.isFull) this.places[run.edition].push(run.steps);
  }

  fill(isFull) {
    for (const run of this.runs.values()) run.hasMetFullStore ||= isFull || this.browser.isFull;
    this.browser.isFull = isFull;
  }

  wait(ms) {
    return this.browser.wait(ms);
  }

  async checkAll() {
    this.fill(false);
    for (const number of [...this.runs.keys()]) await this.exit(number, 2);
    for (const edition of EDITIONS) {
      await this.launch(0, edition, false);
      const { tab } = this.runs.get(0);
      this.runs.delete(0);
      const found = [];
      for (const place of await tab.places()) {
        await tab.load(place);
        found.push(Number((await tab.press(2)).split(" ").at(-1)));
      }
      expect(found).toEqual(expect.arrayContaining(this.places[edition]));
      await tab.exits["the red key"]();
    }
  }
}

const tab = fc.nat(1);
const edition = fc.constantFrom(...EDITIONS);
const action = (weight, name, ...parts) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...parts) });
const ACTIONS = fc.oneof(
  action(5, "launch", tab, edition, fc.boolean()),
  action(8, "save", tab),
  action(4, "step", tab),
  action(3, "exit", tab, fc.nat(4)),
  action(1, "install", edition),
  action(1, "remove", edition),
  action(1, "fill", fc.constant(true)),
  action(2, "fill", fc.constant(false)),
  action(1, "wait", fc.constantFrom(600, 11_000)),
);

afterEach(closeFakeBrowser);

test("every acknowledged write and every place survives any mix of exits, tabs, installs and refusals", async () => {
  const property = fc.asyncProperty(fc.array(ACTIONS, { minLength: 30, maxLength: 50 }), async (actions) => {
    closeFakeBrowser();
    const world = new World();
    for (const [name, ...parts] of actions) await world[name](...parts);
    await world.checkAll();
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 2006), numRuns: 12, endOnFailure: true });
});
