import { HelpScene } from "../../common/HelpScene.ts";
import { EDITOR_HELP } from "../help.ts";
import { Draft } from "../rules/Draft.ts";
import { findFlaw } from "../rules/findFlaw.ts";
import { NOWHERE } from "../rules/Level.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { slotName } from "../storage/Workshop.ts";
import { TUNES } from "../tunes.ts";
import { type Backdrop, ChoiceScene } from "./ChoiceScene.ts";
import type { EditorScene } from "./EditorScene.ts";
import { NOT_STORED, NoticeScene } from "./NoticeScene.ts";
import { PlayScene } from "./PlayScene.ts";

/** Puts another draft in the editor, asking first if that would discard unsaved work. */
export function openDraft(canvas: SokobanCanvas, draft: Draft, backdrop: Backdrop, cancel: () => void): void {
  const open = () => {
    canvas.workshop.setDraft(draft);
    canvas.showEditor();
  };
  if (!canvas.workshop.draft.hasUnsavedWork) open();
  else canvas.show(new ChoiceScene("Unsaved draft", { "Keep it": cancel, "Discard it": open }, backdrop, cancel));
}

export function showEditorMenu(canvas: SokobanCanvas, editor: EditorScene): void {
  const { draft, levels } = canvas.workshop;
  const resume = () => canvas.show(editor);
  const tell = (text: string) => canvas.show(new NoticeScene(canvas, text, editor));
  const ifValid = (action: () => void) => () => {
    const flaw = findFlaw(draft.level);
    if (flaw && flaw.cell !== NOWHERE) draft.cursor = flaw.cell;
    if (flaw) tell(flaw.reason);
    else action();
  };
  const won = () => ({ next: { label: "Editor", go: resume } });
  const test = new PlayScene(canvas, draft.level, { name: "Test", exits: { Editor: resume }, won });
  const saved = levels[draft.slot];
  const actions = {
    Test: ifValid(() => canvas.show(test)),
    Save: ifValid(() => tell(save(canvas))),
    Reload: () =>
      saved ? openDraft(canvas, new Draft(saved.padded(), draft.slot), editor, resume) : tell("It is not saved yet."),
    New: () => openDraft(canvas, new Draft(), editor, resume),
    Help: () => canvas.show(new HelpScene(canvas, EDITOR_HELP, editor)),
    Quit: () => canvas.showMenu(),
  };
  canvas.show(new ChoiceScene(saved ? slotName(draft.slot) : "EDITOR", actions, editor, resume));
}

/** Returns what to tell the player. */
function save({ workshop, sound }: SokobanCanvas): string {
  const { draft } = workshop;
  const slot = draft.slot === NOWHERE ? workshop.freeSlots.at(0) : draft.slot;
  if (slot === undefined) return "My levels is full. Delete one first.";
  if (!workshop.put([slot], [draft.level.copy()])) return `Not saved. ${NOT_STORED}`;
  draft.slot = slot;
  draft.hasUnsavedWork = false;
  workshop.keepDraft();
  sound.play(TUNES.saved);
  return `Saved in My levels as ${slotName(slot)}.`;
}
