import { IllegalArgumentException, IndexOutOfBoundsException } from "../../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../../jvm/lang/notNull.ts";
import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import { asInt } from "../../../cldc/arguments.ts";
import type { Font } from "../Font.ts";
import { Image } from "../Image.ts";

export const [EXCLUSIVE, MULTIPLE, IMPLICIT, POPUP] = [1, 2, 3, 4] as const;
export const [TEXT_WRAP_DEFAULT, TEXT_WRAP_ON, TEXT_WRAP_OFF] = [0, 1, 2] as const;

export interface ChoiceElement {
  text: string;
  image: Image | null;
  /** The image as it was when it was given, which is what shows. */
  snapshot: Image | null;
  font: Font | null;
  /** Counts only in a multiple choice. */
  isTicked: boolean;
}

/** The elements of a List or a ChoiceGroup, which of them are selected, and which one the highlight is on. */
export class ChoiceModel {
  readonly elements: ChoiceElement[] = [];
  fitPolicy: number = TEXT_WRAP_DEFAULT;
  highlighted = 0;
  chosen = 0;

  constructor(
    readonly type: number,
    texts: readonly string[],
    images: readonly (Image | null)[] | null,
  ) {
    notNull(texts, "the array of strings");
    if (images && images.length !== texts.length) {
      throw new IllegalArgumentException(`${texts.length} strings cannot have ${images.length} images`);
    }
    for (const [index, text] of texts.entries()) this.insert(index, text, images?.[index] ?? null);
  }

  get size(): number {
    return this.elements.length;
  }

  get selectedIndex(): number {
    if (this.type === MULTIPLE || this.size === 0) return -1;
    return this.type === IMPLICIT ? this.highlighted : this.chosen;
  }

  /** Checks an index that a MIDlet gave. */
  index(elementNum: number, count = this.size): number {
    const index = asInt(elementNum, "Choice");
    if (index < 0 || index >= count) throw new IndexOutOfBoundsException(`no element ${index} among ${this.size}`);
    return index;
  }

  at(elementNum: number): ChoiceElement {
    return this.elements[this.index(elementNum)];
  }

  insert(index: number, text: string, image: Image | null): void {
    this.elements.splice(index, 0, { ...contentOf(text, image), font: null, isTicked: false });
    if (this.size === 1) return;
    if (index <= this.chosen) this.chosen++;
    if (index <= this.highlighted) this.highlighted++;
  }

  set(index: number, text: string, image: Image | null): void {
    Object.assign(this.elements[index], contentOf(text, image));
  }

  delete(index: number, count: number): void {
    this.elements.splice(index, count);
    const follow = (at: number) => Math.max(0, Math.min(at > index ? at - count : at, this.size - 1));
    this.chosen = follow(this.chosen);
    this.highlighted = follow(this.highlighted);
  }

  isSelected(index: number): boolean {
    return this.type === MULTIPLE ? this.elements[index].isTicked : index === this.selectedIndex;
  }

  select(index: number, selected: boolean): void {
    if (this.type === MULTIPLE) this.elements[index].isTicked = selected;
    else if (selected) this.chosen = this.highlighted = index;
  }

  /** What the select key does to the highlighted element. Returns whether the selection changed. */
  toggle(): boolean {
    if (this.size === 0) return false;
    const wasSelected = this.isSelected(this.highlighted);
    this.select(this.highlighted, !wasSelected);
    return this.type === MULTIPLE || !wasSelected;
  }

  checkFlags(flags: ArrayLike<unknown>): void {
    if (notNull(flags, "the array of flags").length >= this.size) return;
    throw new IllegalArgumentException(`${flags.length} flags are too few for ${this.size} elements`);
  }
}

function contentOf(text: string, image: Image | null = null) {
  return { text: notNull(text, "an element's string"), image, snapshot: image && Image.createImage(image) };
}

saveAs("ChoiceModel", ChoiceModel, {
  version: 1,
  fields: { type: "1..4", elements: "List<ChoiceElement>", fitPolicy: "0..2", highlighted: "count", chosen: "count" },
  check: ({ size, highlighted, chosen }) => Math.max(highlighted, chosen) < Math.max(size, 1),
});

saveRecordAs("ChoiceElement", {
  version: 1,
  fields: { text: "string", image: "Image|null", snapshot: "Image|null", font: "Font|null", isTicked: "boolean" },
});
