import { Command, type CommandListener, Display, type Displayable, List, MIDlet } from "candybar/midp";
import type { Page } from "./Page.ts";
import { AlertsPage } from "./pages/AlertsPage.ts";
import { CommandsPage } from "./pages/CommandsPage.ts";
import { ConnectorPage } from "./pages/ConnectorPage.ts";
import { CustomItemPage } from "./pages/CustomItemPage.ts";
import { EffectsPage } from "./pages/EffectsPage.ts";
import { FontsPage } from "./pages/FontsPage.ts";
import { FormPage } from "./pages/FormPage.ts";
import { GamePage } from "./pages/GamePage.ts";
import { GraphicsPage } from "./pages/GraphicsPage.ts";
import { ImagesPage } from "./pages/ImagesPage.ts";
import { InputPage } from "./pages/InputPage.ts";
import { LinksPage } from "./pages/LinksPage.ts";
import { ListsPage } from "./pages/ListsPage.ts";
import { RecordsPage } from "./pages/RecordsPage.ts";
import { SoundPage } from "./pages/SoundPage.ts";
import { TextBoxPage } from "./pages/TextBoxPage.ts";
import { TickerPage } from "./pages/TickerPage.ts";
import { TimerPage } from "./pages/TimerPage.ts";

const PAGES: readonly (readonly [title: string, page: new (midlet: MIDlet) => Page])[] = [
  ["Form", FormPage],
  ["Lists", ListsPage],
  ["TextBox", TextBoxPage],
  ["Alerts", AlertsPage],
  ["Ticker", TickerPage],
  ["Commands", CommandsPage],
  ["CustomItem", CustomItemPage],
  ["Graphics", GraphicsPage],
  ["Fonts", FontsPage],
  ["Keys, pointer", InputPage],
  ["Game API", GamePage],
  ["Timer", TimerPage],
  ["Records", RecordsPage],
  ["Images", ImagesPage],
  ["Sound", SoundPage],
  ["Vibra, light", EffectsPage],
  ["Links", LinksPage],
  ["Connector", ConnectorPage],
];

const BACK = new Command("Back", Command.BACK, 1);
const EXIT = new Command("Exit", Command.EXIT, 1);

/** A menu of examples. It gives each one a Back command, and passes on the rest of its commands. */
export default class ApiTour extends MIDlet implements CommandListener {
  readonly menu = new List("API tour", List.IMPLICIT);
  page: Page | null = null;

  constructor() {
    super();
    for (const [title] of PAGES) this.menu.append(title, null);
    this.menu.setSelectCommand(new Command("Open", Command.OK, 1));
    this.menu.addCommand(EXIT);
    this.menu.setCommandListener(this);
  }

  startApp(): void {
    // After a pause, the phone brings back whichever screen was current.
    const display = Display.getDisplay(this);
    if (display.getCurrent() === null) display.setCurrent(this.menu);
    this.page?.start();
  }

  pauseApp(): void {
    this.page?.stop();
  }

  destroyApp(_unconditional: boolean): void {
    this.page?.stop();
  }

  commandAction(command: Command, screen: Displayable): void {
    if (command === EXIT) this.notifyDestroyed();
    else if (command === BACK) this.closePage();
    else if (screen === this.menu) this.openPage(this.menu.getSelectedIndex());
    else this.page?.commandAction(command);
  }

  private openPage(index: number): void {
    const [, Example] = PAGES[index];
    this.page?.stop();
    this.page = new Example(this);
    this.page.screen.addCommand(BACK);
    this.page.screen.setCommandListener(this);
    Display.getDisplay(this).setCurrent(this.page.screen);
    this.page.start();
  }

  private closePage(): void {
    this.page?.stop();
    this.page = null;
    Display.getDisplay(this).setCurrent(this.menu);
  }
}
