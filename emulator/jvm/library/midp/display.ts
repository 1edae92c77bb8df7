import { Canvas } from "../../../api/midp/lcdui/Canvas.ts";
import { Command } from "../../../api/midp/lcdui/Command.ts";
import { Display } from "../../../api/midp/lcdui/Display.ts";
import { Displayable } from "../../../api/midp/lcdui/Displayable.ts";
import { Ticker } from "../../../api/midp/lcdui/Ticker.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { costing, FRAME_COST } from "./pace.ts";

/** What a Canvas and a CustomItem are both told. */
export const INPUT_CALLBACKS = [
  "void keyPressed(int)",
  "void keyRepeated(int)",
  "void keyReleased(int)",
  "void pointerPressed(int, int)",
  "void pointerReleased(int, int)",
  "void pointerDragged(int, int)",
  "void showNotify()",
  "void hideNotify()",
];

export const DISPLAY: readonly HostTable[] = [
  {
    name: "javax/microedition/lcdui/Display",
    host: Display,
    members: [
      "static Display getDisplay(MIDlet)",
      "int getColor(int)",
      "int getBorderStyle(boolean)",
      "boolean isColor()",
      "int numColors()",
      "int numAlphaLevels()",
      "Displayable getCurrent()",
      "void setCurrent(Displayable)",
      "void setCurrent(Alert, Displayable)",
      "void setCurrentItem(Item)",
      "void callSerially(Runnable)",
      "boolean flashBacklight(int)",
      "boolean vibrate(int)",
      "int getBestImageWidth(int)",
      "int getBestImageHeight(int)",
    ],
  },
  {
    name: "javax/microedition/lcdui/Displayable",
    isAbstract: true,
    host: Displayable,
    members: [
      "String getTitle()",
      "void setTitle(String)",
      "Ticker getTicker()",
      "void setTicker(Ticker)",
      "boolean isShown()",
      "void addCommand(Command)",
      "void removeCommand(Command)",
      "void setCommandListener(CommandListener)",
      "int getWidth()",
      "int getHeight()",
    ],
    callbacks: ["void sizeChanged(int, int)"],
  },
  {
    name: "javax/microedition/lcdui/Canvas",
    isAbstract: true,
    host: Canvas,
    extends: "Displayable",
    members: [
      "new()",
      "boolean isDoubleBuffered()",
      "boolean hasPointerEvents()",
      "boolean hasPointerMotionEvents()",
      "boolean hasRepeatEvents()",
      "int getKeyCode(int)",
      "String getKeyName(int)",
      "int getGameAction(int)",
      "void setFullScreenMode(boolean)",
      "String getTitle()",
      "void setTitle(String)",
      "Ticker getTicker()",
      "void setTicker(Ticker)",
    ],
    blocking: ["void serviceRepaints()"],
    callbacks: ["void paint(Graphics)", ...INPUT_CALLBACKS],
    natives: {
      "void repaint(int, int, int, int)": costing(FRAME_COST, Canvas.prototype.repaint),
      "void repaint()": costing(FRAME_COST, Canvas.prototype.repaint),
    },
  },
  {
    name: "javax/microedition/lcdui/Command",
    host: Command,
    members: [
      "new(String, int, int)",
      "new(String, String, int, int)",
      "String getLabel()",
      "String getLongLabel()",
      "int getCommandType()",
      "int getPriority()",
    ],
  },
  {
    name: "javax/microedition/lcdui/CommandListener",
    isInterface: true,
    callbacks: ["void commandAction(Command, Displayable)"],
  },
  {
    name: "javax/microedition/lcdui/Ticker",
    host: Ticker,
    members: ["new(String)", "void setString(String)", "String getString()"],
  },
];
