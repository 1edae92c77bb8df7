import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Font } from "./Font.ts";
import type { Image } from "./Image.ts";
import {
  type ChoiceModel,
  EXCLUSIVE,
  IMPLICIT,
  MULTIPLE,
  POPUP,
  TEXT_WRAP_DEFAULT,
  TEXT_WRAP_OFF,
  TEXT_WRAP_ON,
} from "./screens/ChoiceModel.ts";
import type { Class, Extended } from "./screens/mixin.ts";

export const Choice = { EXCLUSIVE, MULTIPLE, IMPLICIT, POPUP, TEXT_WRAP_DEFAULT, TEXT_WRAP_ON, TEXT_WRAP_OFF } as const;

export interface Choice {
  size(): number;
  getString(elementNum: number): string;
  getImage(elementNum: number): Image | null;
  append(stringPart: string, imagePart: Image | null): number;
  insert(elementNum: number, stringPart: string, imagePart: Image | null): void;
  set(elementNum: number, stringPart: string, imagePart: Image | null): void;
  delete(elementNum: number): void;
  deleteAll(): void;
  isSelected(elementNum: number): boolean;
  /** -1 in a multiple choice, or an empty one. */
  getSelectedIndex(): number;
  setSelectedIndex(elementNum: number, selected: boolean): void;
  /** Fills the array, and returns how many elements are selected. */
  getSelectedFlags(selectedArray: boolean[]): number;
  setSelectedFlags(selectedArray: readonly boolean[]): void;
  getFitPolicy(): number;
  setFitPolicy(fitPolicy: number): void;
  getFont(elementNum: number): Font;
  setFont(elementNum: number, font: Font | null): void;
}

/** Gives List and ChoiceGroup the methods and the constants of Choice. */
export function withChoice<Base extends Class>(base: Base): Extended<Base, Choice> & typeof Choice {
  abstract class WithChoice extends (base as Class) implements Choice {
    abstract readonly [internal]: { readonly choice: ChoiceModel; changed(): void };

    size(): number {
      return this[internal].choice.size;
    }

    getString(elementNum: number): string {
      return this[internal].choice.at(elementNum).text;
    }

    getImage(elementNum: number): Image | null {
      return this[internal].choice.at(elementNum).image;
    }

    append(stringPart: string, imagePart: Image | null): number {
      const { choice } = this[internal];
      choice.insert(choice.size, stringPart, imagePart);
      this[internal].changed();
      return choice.size - 1;
    }

    insert(elementNum: number, stringPart: string, imagePart: Image | null): void {
      const { choice } = this[internal];
      choice.insert(choice.index(elementNum, choice.size + 1), stringPart, imagePart);
      this[internal].changed();
    }

    set(elementNum: number, stringPart: string, imagePart: Image | null): void {
      const { choice } = this[internal];
      choice.set(choice.index(elementNum), stringPart, imagePart);
      this[internal].changed();
    }

    delete(elementNum: number): void {
      const { choice } = this[internal];
      choice.delete(choice.index(elementNum), 1);
      this[internal].changed();
    }

    deleteAll(): void {
      const { choice } = this[internal];
      choice.delete(0, choice.size);
      this[internal].changed();
    }

    isSelected(elementNum: number): boolean {
      const { choice } = this[internal];
      return choice.isSelected(choice.index(elementNum));
    }

    getSelectedIndex(): number {
      return this[internal].choice.selectedIndex;
    }

    setSelectedIndex(elementNum: number, selected: boolean): void {
      const { choice } = this[internal];
      choice.select(choice.index(elementNum), selected);
      this[internal].changed();
    }

    getSelectedFlags(selectedArray: boolean[]): number {
      const { choice } = this[internal];
      choice.checkFlags(selectedArray);
      for (const index of selectedArray.keys()) selectedArray[index] = index < choice.size && choice.isSelected(index);
      return selectedArray.filter(Boolean).length;
    }

    setSelectedFlags(selectedArray: readonly boolean[]): void {
      const { choice } = this[internal];
      choice.checkFlags(selectedArray);
      // Backwards, so that where only one can be selected it is the first that is flagged, or else the first of all.
      if (choice.size > 0) choice.select(0, true);
      for (let index = choice.size - 1; index >= 0; index--) choice.select(index, Boolean(selectedArray[index]));
      this[internal].changed();
    }

    getFitPolicy(): number {
      return this[internal].choice.fitPolicy;
    }

    setFitPolicy(fitPolicy: number): void {
      const policy = asInt(fitPolicy, "Choice.setFitPolicy");
      if (policy < TEXT_WRAP_DEFAULT || policy > TEXT_WRAP_OFF) {
        throw new IllegalArgumentException(`${policy} is not a fit policy`);
      }
      this[internal].choice.fitPolicy = policy;
      this[internal].changed();
    }

    getFont(elementNum: number): Font {
      return this[internal].choice.at(elementNum).font ?? Font.getDefaultFont();
    }

    setFont(elementNum: number, font: Font | null): void {
      this[internal].choice.at(elementNum).font = font;
      this[internal].changed();
    }
  }
  return Object.assign(WithChoice, Choice) as never;
}

declare({
  host: Choice,
  java: `interface javax.microedition.lcdui.Choice
    int size()
    String getString(int) @kept
    Image getImage(int)
    int append(String, Image)
    void insert(int, String, Image)
    void delete(int)
    void deleteAll() @api(MIDP 2.0)
    void set(int, String, Image)
    boolean isSelected(int)
    int getSelectedIndex()
    int getSelectedFlags(boolean[])
    void setSelectedIndex(int, boolean)
    void setSelectedFlags(boolean[])
    void setFitPolicy(int) @api(MIDP 2.0)
    int getFitPolicy() @api(MIDP 2.0)
    void setFont(int, Font) @api(MIDP 2.0)
    Font getFont(int) @api(MIDP 2.0)`,
});
