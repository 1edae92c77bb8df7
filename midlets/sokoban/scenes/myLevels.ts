import type { MenuActions } from "../../common/MenuScene.ts";
import { Draft } from "../rules/Draft.ts";
import { type Level, NOWHERE } from "../rules/Level.ts";
import { toDigits, toXsb } from "../rules/notation.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { slotName } from "../storage/Workshop.ts";
import { paintDarkness } from "../view/Art.ts";
import { Board } from "../view/Board.ts";
import { type Backdrop, ChoiceScene } from "./ChoiceScene.ts";
import { openDraft } from "./editorMenu.ts";
import { NOT_STORED, NoticeScene } from "./NoticeScene.ts";
import { PlayScene } from "./PlayScene.ts";

/** Lists the player's own levels, with the one in `chosen` selected. */
export function showMyLevels(canvas: SokobanCanvas, chosen = NOWHERE): void {
  const actions: Record<string, () => void> = { "Paste levels": () => canvas.levelBox.showForPaste() };
  for (const [slot, level] of canvas.workshop.levels.entries()) {
    if (level) actions[slotName(slot)] = () => showLevel(canvas, slot, level);
  }
  const cellar: Backdrop = { paintStill: (g, page) => canvas.art.paintWall(g, page) };
  const list = new ChoiceScene("MY LEVELS", actions, cellar, () => canvas.showMenu());
  list.menu.select(Math.max(0, list.menu.rows.indexOf(slotName(chosen))));
  canvas.show(list);
}

function showLevel(canvas: SokobanCanvas, slot: number, level: Level): void {
  const name = slotName(slot);
  const toList = () => showMyLevels(canvas, slot);
  const toMenu = () => canvas.show(menu);
  const remove = () =>
    canvas.workshop.delete(slot) ? toList() : canvas.show(new NoticeScene(canvas, NOT_STORED, menu));
  const won = () => ({ next: { label: "My levels", go: toList } });
  const picture = pictureOf(canvas, level.trimmed());
  const digits = toDigits(level);
  const actions: MenuActions = {
    Play: () => canvas.show(new PlayScene(canvas, level, { name, exits: { Quit: toList }, won })),
    Edit: () => openDraft(canvas, new Draft(level.padded(), slot), picture, toMenu),
    "Copy as XSB": () => canvas.levelBox.showForCopy(toXsb(level)),
    ...(digits && { "Copy as digits": () => canvas.levelBox.showForCopy(digits) }),
    Delete: () => canvas.show(new ChoiceScene(`Delete ${name}?`, { Keep: toMenu, Delete: remove }, picture, toMenu)),
  };
  const menu: ChoiceScene = new ChoiceScene(name, actions, picture, toList);
  toMenu();
}

function pictureOf(canvas: SokobanCanvas, level: Level): Backdrop {
  const board = new Board(canvas.art, level);
  return {
    paintStill(g, page) {
      paintDarkness(g, page);
      board.paint(g, page, { x: 0, y: 0, width: page.width, height: page.height }, level.player);
    },
  };
}
