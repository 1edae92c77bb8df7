import { MemoryStorage } from "candybar";
import { Display, RecordStore, RecordStoreFullException } from "candybar/midp";
import { afterEach, expect, test, vi } from "vitest";
import { CRATE, GOAL, WALL } from "../../../midlets/sokoban/rules/Level.ts";
import { toXsb } from "../../../midlets/sokoban/rules/notation.ts";
import { choose, draftOf, fixture, launch, paste, press, savedLevels, sceneOf, walk } from "./player.ts";

afterEach(() => vi.restoreAllMocks());

const ROOM = "#####\n#@$.#\n#####";
const BUILD = "4 fire right 2 fire right 3 fire";
const middleRow = (handset) => toXsb(draftOf(handset).level).split("\n")[6];
const screenOf = (handset) => handset.evaluate(() => Display.getDisplay(handset.midlet).getCurrent());

function open(label, options?) {
  const handset = launch(options);
  choose(handset, label);
  return handset;
}

test.each(["motorola-e398", "nokia-e71"])("on %s, 1 to 4 choose pieces, and a held fire draws and erases", (device) => {
  const handset = open("Editor", { device });
  press(handset, `${BUILD} right 1`);
  handset.play("0:fire+500 100:right 300:right", 600);
  expect(middleRow(handset)).toBe("------@$.###");
  handset.play("0:fire+300 100:left", 400);
  expect(middleRow(handset)).toBe("------@$.#--");
});

test("on a phone with no 1 to 4, 9 and 7 step round the pieces", () => {
  const handset = open("Editor", { device: "nokia-5800" });
  press(handset, "7 fire right 9 9 fire right 9 fire");
  expect(middleRow(handset)).toBe("------@$.---");
});

test("the cursor shows the chosen piece", () => {
  const handset = open("Editor");
  const { x, y } = sceneOf(handset).board.boxOf(draftOf(handset).cursor);
  const looks = ["1", "2", "3", "4"].map((key) => {
    press(handset, key);
    const { pixels, width } = handset.screenshot();
    return pixels.slice((y + 5) * width + x, (y + 5) * width + x + 12).join();
  });
  expect(new Set(looks).size).toBe(4);
});

test("a finger picks a piece and drags a line without gaps", () => {
  const handset = open("Editor", { device: "nokia-5800" });
  const { board, palette } = sceneOf(handset);
  const touch = (type, { x, y }) => handset.send({ type, x: handset.canvas.x + x + 4, y: handset.canvas.y + y + 4 });
  touch("pointerDown", palette[1]);
  touch("pointerUp", palette[1]);
  touch("pointerDown", board.boxOf(0));
  touch("pointerMove", board.boxOf(3));
  touch("pointerUp", board.boxOf(3));
  expect([...draftOf(handset).level.cells.slice(0, 5)]).toEqual([CRATE, CRATE, CRATE, CRATE, 0]);
});

test("a level is explained, tested, saved and reloaded", () => {
  const handset = open("Editor");
  press(handset, "*");
  choose(handset, "Save");
  expect([sceneOf(handset).text, savedLevels(handset)]).toEqual(["The level has no player.", []]);
  press(handset, `fire ${BUILD} *`);
  choose(handset, "Test");
  walk(handset, "R");
  handset.advance(900);
  press(handset, "fire *");
  choose(handset, "Save");
  press(handset, "fire 0 *");
  choose(handset, "Reload", "Keep it");
  expect(middleRow(handset)).toBe("------@$----");
  press(handset, "*");
  choose(handset, "Reload", "Discard it");
  expect([middleRow(handset), savedLevels(handset).length]).toEqual(["------@$.---", 1]);
});

test.each([
  ["a call", "0:call"],
  ["leaving the editor", "0:* 200:up 400:fire"],
  ["the red key", "0:end"],
])("%s loses nothing, even in the middle of a stroke", (_, script) => {
  const storage = new MemoryStorage();
  const handset = open("Editor", { storage });
  press(handset, "3 fire right 1");
  handset.keyDown("fire");
  handset.play(script, 600);
  const { level, hasUnsavedWork } = draftOf(launch({ storage }));
  expect([level.cells[78], level.cells[79], hasUnsavedWork]).toEqual([GOAL, WALL, true]);
});

test("a pasted level is saved, and copied out in both forms", () => {
  const storage = new MemoryStorage();
  paste(open("My levels", { storage }), `\ufeffFirst\r\n${ROOM.replaceAll("\n", "\r\n")}\r\n`);
  const handset = open("My levels", { storage });
  choose(handset, "Room 1", "Copy as XSB");
  expect(screenOf(handset).getString()).toBe(ROOM);
  press(handset, "soft1");
  choose(handset, "Copy as digits");
  expect(screenOf(handset).getString()).toMatch(/^0+111110+142310+111110+$/);
  press(handset, "soft1");
  choose(handset, "Delete", "Delete");
  expect(savedLevels(launch({ storage }))).toEqual([]);
});

test.each([
  [`${ROOM}\n\n${ROOM.replace("$", "x")}`, 'Line 6: "x" is not one of'],
  [`${ROOM}\n\n`.repeat(10), "room for 9 more, and the text holds 10"],
])("refused paste %# adds nothing, and stays in the box", (text, message) => {
  const storage = new MemoryStorage();
  const handset = open("My levels", { storage });
  paste(handset, "@$.");
  paste(handset, text);
  expect(screenOf(handset).getString()).toContain(message);
  press(handset, "soft2");
  expect([screenOf(handset).getString(), savedLevels(launch({ storage }))]).toEqual([text, ["@$."]]);
});

test("when storage is full, saving says so and the draft stays unsaved", () => {
  const handset = open("Editor");
  press(handset, `${BUILD} *`);
  vi.spyOn(RecordStore.prototype, "addRecord").mockImplementation(() => {
    throw new RecordStoreFullException();
  });
  choose(handset, "Save");
  expect(sceneOf(handset).text).toContain("storage is full");
  expect([savedLevels(handset), draftOf(handset).hasUnsavedWork]).toEqual([[], true]);
});

test("records of version 1 still open", () => {
  const handset = launch({ storage: { read: () => fixture("records-v1.json"), write() {} } });
  const draft = draftOf(handset);
  expect(handset.midlet.canvas.progress.best(0)).toEqual({ moves: 300, pushes: 2 });
  expect(savedLevels(handset)).toEqual(["@$."]);
  expect([toXsb(draft.level), draft.slot, draft.hasUnsavedWork]).toEqual(["+$#", 1, true]);
});

test("levels saved by a later version are left alone", () => {
  const saved = JSON.parse(fixture("records-v1.json"));
  saved.stores.find(({ name }) => name === "levels").records[0].data = btoa("\x02later");
  const write = vi.fn();
  const handset = open("My levels", { storage: { read: () => JSON.stringify(saved), write } });
  paste(handset, ROOM);
  expect(screenOf(handset).getString()).toContain("unreadable");
  for (const [, text] of write.mock.calls) expect(text).toContain(btoa("\x02later"));
});
