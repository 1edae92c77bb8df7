import {
  Choice,
  ChoiceGroup,
  Command,
  Form,
  IllegalArgumentException,
  Image,
  IndexOutOfBoundsException,
  List,
  NullPointerException,
} from "candybar/midp";
import { describe, expect, test } from "vitest";
import { onPhone, show } from "../../../support/phone.ts";

const ABC = ["a", "b", "c"];

function showList(type, elements = ABC, options = {}) {
  const heard = [];
  const { handset, screen: list } = show(() => new List("Title", type, elements, null), options);
  list.setCommandListener({
    commandAction: (command) => void heard.push([command.getLabel(), list.getSelectedIndex()]),
  });
  handset.advance(100);
  return { handset, list, heard };
}

describe.each([List, ChoiceGroup])("$name", (Kind) => {
  test("throws what the specification names", () =>
    onPhone(() => {
      const choice = new Kind(null, Choice.EXCLUSIVE, ABC, null);
      expect(() => new Kind(null, Kind === List ? Choice.POPUP : Choice.IMPLICIT)).toThrow(IllegalArgumentException);
      expect(() => new Kind(null, Choice.MULTIPLE, null, null)).toThrow(NullPointerException);
      expect(() => new Kind(null, Choice.MULTIPLE, ABC, [null])).toThrow(IllegalArgumentException);
      expect(() => choice.append(null, null)).toThrow(NullPointerException);
      expect(() => choice.insert(4, "d", null)).toThrow(IndexOutOfBoundsException);
      expect(() => choice.getString(3)).toThrow(IndexOutOfBoundsException);
      expect(() => choice.getSelectedFlags([false])).toThrow(IllegalArgumentException);
      expect(() => choice.setFitPolicy(3)).toThrow(IllegalArgumentException);
    }));

  test("keeps one element of an exclusive choice selected", () =>
    onPhone(() => {
      const choice = new Kind(null, Choice.EXCLUSIVE, ABC, null);
      const after = (change) => [change(), choice.getSelectedIndex()][1];
      expect(after(() => choice.setSelectedFlags([false, true, true]))).toBe(1);
      expect(after(() => choice.setSelectedIndex(1, false))).toBe(1);
      expect(after(() => choice.insert(0, "z", null))).toBe(2);
      expect(after(() => choice.delete(0))).toBe(1);
      expect(after(() => choice.setSelectedFlags([false, false, false]))).toBe(0);
      expect(after(() => choice.deleteAll())).toBe(-1);
    }));
});

test("an implicit list goes round, and sends its select command until that is removed", () => {
  const { handset, list, heard } = showList(List.IMPLICIT);
  const open = new Command("Open", Command.ITEM, 1);
  handset.play("0:up 100:fire");
  handset.evaluate(() => list.setSelectCommand(open));
  handset.play("0:down 100:fire");
  handset.evaluate(() => list.removeCommand(open));
  handset.play("0:fire");
  expect(heard.join(" ")).toBe(",2 Open,0");
});

test("a multiple list ticks, and sends nothing", () => {
  const { handset, list, heard } = showList(List.MULTIPLE);
  const flags = [false, true, false, true];
  handset.play("0:fire 100:down 200:down 300:fire");
  expect([list.getSelectedFlags(flags), flags, heard]).toEqual([2, [true, false, true, false], []]);
});

test("a list of thousands scrolls to the element that the MIDlet selects, where a finger finds it", () => {
  const { handset, list, heard } = showList(List.IMPLICIT, [...Array(5000).keys()].map(String), {
    device: "nokia-5800",
  });
  handset.evaluate(() => list.setSelectedIndex(4000, true));
  handset.play("100:100,575");
  expect(heard).toEqual([["", 4000]]);
});

test("an element shows its image as it was when given", () => {
  const { handset, list } = showList(List.IMPLICIT);
  const image = handset.evaluate(() => Image.createImage(9, 9));
  const after = (change) => [handset.evaluate(change), handset.advance(100), handset.screenHash][2];
  const white = after(() => list.set(0, "a", image));
  expect(after(() => [image.getGraphics().fillRect(0, 0, 9, 9), list.set(1, "b", null)])).toBe(white);
  expect(after(() => list.set(0, "a", image))).not.toBe(white);
});

test("a popup changes only when an element is chosen", () => {
  const heard = [];
  const { handset, screen } = show(() => new Form(null, [new ChoiceGroup("Pick", Choice.POPUP, ABC, null)]));
  screen.setItemStateListener({ itemStateChanged: (item) => void heard.push(item.getSelectedIndex()) });
  handset.play("0:fire 100:down 200:left 300:fire 400:down 500:down 600:fire");
  expect(heard).toEqual([2]);
});

test("a tap chooses a row of the options menu, and a tap above it closes it", () => {
  const { handset, list, heard } = showList(List.IMPLICIT, ABC, { device: "nokia-5800" });
  for (const label of ["One", "Two", "Three"]) list.addCommand(new Command(label, Command.SCREEN, 1));
  handset.play("0:soft1 200:100,80 400:soft1 600:100,580");
  expect(heard).toEqual([["Three", 0]]);
});
