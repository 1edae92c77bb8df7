import { Command, Image, List } from "candybar/midp";
import { Page } from "../Page.ts";

const KINDS = [
  { name: "Implicit", type: List.IMPLICIT },
  { name: "Exclusive", type: List.EXCLUSIVE },
  { name: "Multiple", type: List.MULTIPLE },
];
const FRUIT = ["Apple", "Cherry", "Plum"];
const DONE = new Command("Done", Command.OK, 1);

/** The three kinds of List. What was picked in each is written back into the first screen. */
export class ListsPage extends Page {
  readonly screen = new List(
    "Lists",
    List.IMPLICIT,
    KINDS.map((kind) => kind.name),
    null,
  );

  commandAction(): void {
    this.display.setCurrent(new FruitList(this, this.screen.getSelectedIndex()));
  }
}

class FruitList extends List {
  constructor(
    private readonly page: ListsPage,
    private readonly row: number,
  ) {
    const { name, type } = KINDS[row];
    super(
      name,
      type,
      FRUIT,
      FRUIT.map(() => Image.createImage("/coin.png")),
    );
    // An implicit list also sends List.SELECT_COMMAND when an element is chosen.
    this.addCommand(DONE);
    this.setCommandListener(this);
  }

  commandAction(): void {
    const { screen, display } = this.page;
    const picked = FRUIT.filter((_, index) => this.isSelected(index));
    screen.set(this.row, `${this.getTitle()}: ${picked.join(", ") || "none"}`, null);
    display.setCurrent(screen);
  }
}
