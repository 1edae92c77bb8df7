/**
 * A frame of a MIDlet's own code, as V8 writes it or as Firefox does. In Safari it names no file. The emulator's frames
 * differ in having a URL or an absolute path.
 */
const OWN_FRAME = /(?:(?:^\s+at (?:.* \()?|@)[^\s/:@][^\s:@]*\.ts|^@):(\d+):\d+\)?$/im;

/** The line of the MIDlet's own code at which an error arose. */
export function lineOf({ stack }: { stack: string }): number | undefined {
  const frame = OWN_FRAME.exec(stack);
  return frame ? Number(frame[1]) : undefined;
}
