import { Command, Display, Form, List, MIDlet } from "candybar/midp";

const DISHES = ["Toast", "Tea", "Salad"];
const RECIPES = ["Heat bread.", "Drown leaves.", "Do not heat leaves."];

export default class Cookbook extends MIDlet {
  private readonly menu = new List("Cookbook", List.IMPLICIT, DISHES, null);
  private readonly back = new Command("Back", Command.BACK, 1);
  private readonly exit = new Command("Exit", Command.EXIT, 1);

  constructor() {
    super();
    this.menu.addCommand(this.exit);
    this.menu.setCommandListener(this);
  }

  startApp(): void {
    // After a pause, the reader stays on the screen that they had.
    const display = Display.getDisplay(this);
    if (!display.getCurrent()) display.setCurrent(this.menu);
  }

  pauseApp(): void {}

  destroyApp(): void {}

  commandAction(command: Command): void {
    if (command === List.SELECT_COMMAND) this.showRecipe(this.menu.getSelectedIndex());
    if (command === this.back) Display.getDisplay(this).setCurrent(this.menu);
    if (command === this.exit) {
      this.destroyApp();
      this.notifyDestroyed();
    }
  }

  private showRecipe(dish: number): void {
    const recipe = new Form(DISHES[dish]);
    recipe.append(RECIPES[dish]);
    recipe.addCommand(this.back);
    recipe.setCommandListener(this);
    Display.getDisplay(this).setCurrent(recipe);
  }
}
