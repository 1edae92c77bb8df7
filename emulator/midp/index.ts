// `candybar/midp`: everything that a MIDlet may import.

export { Int } from "../cldc/Int.ts";
export { ByteArrayInputStream } from "../cldc/io/ByteArrayInputStream.ts";
export * from "../cldc/io/exceptions.ts";
export { InputStream } from "../cldc/io/InputStream.ts";
export * from "../cldc/lang/exceptions.ts";
export type { Runnable } from "../cldc/lang/Runnable.ts";
export { System } from "../cldc/lang/System.ts";
export { Thread } from "../cldc/lang/Thread.ts";
export { Throwable } from "../cldc/lang/Throwable.ts";
export { Random } from "../cldc/util/Random.ts";
export type { Outcome, Task } from "../kernel/Activity.ts";
export { Canvas } from "./lcdui/Canvas.ts";
export { Command, type CommandListener } from "./lcdui/Command.ts";
export { Display } from "./lcdui/Display.ts";
export { Displayable } from "./lcdui/Displayable.ts";
export { Font } from "./lcdui/Font.ts";
export { Graphics } from "./lcdui/Graphics.ts";
export { Image } from "./lcdui/Image.ts";
export { Manager } from "./media/Manager.ts";
export { MediaException } from "./media/MediaException.ts";
export { MIDlet } from "./midlet/MIDlet.ts";
export { MIDletStateChangeException } from "./midlet/MIDletStateChangeException.ts";
export * from "./rms/index.ts";
