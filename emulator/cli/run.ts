import { unescape as decodePath } from "node:querystring";
import { GIF_FRAME_MS, GifRecorder } from "../handset/GifRecorder.ts";
import type { Handset } from "../handset/Handset.ts";
import type { TimedInput } from "../handset/Input.ts";
import { encodePng } from "../handset/pictures.ts";
import { plural } from "../handset/plural.ts";
import { DEFAULT_DEVICE } from "../handset/profiles.ts";
import { Session } from "../handset/Session.ts";
import { DEFAULT_MS, durationOf, parseScript } from "../handset/script.ts";
import { requireSavable, saveState } from "../handset/state/states.ts";
import { BadInput } from "../kernel/BadInput.ts";
import type { TraceEvent } from "../kernel/TraceEvent.ts";
import { FolderStorage } from "./FolderStorage.ts";
import { writeOutput } from "./files.ts";
import { printJarNotes } from "./jarNotes.ts";
import { openSuite } from "./loadSuite.ts";
import { defineCommand, type Output, readDevice, readDuration, readKeys, readSeed, soleOperand } from "./options.ts";
import { checkRecordable, Replay, writeRecording } from "./recordings.ts";
import { loadState } from "./states.ts";
import { TraceFile } from "./TraceFile.ts";
import { plain } from "./table.ts";
import { finishesInTime, WATCHDOG_MS } from "./watchdog.ts";

/** The virtual time between two looks by the watchdog, and between two writes to storage. */
const STEP_MS = 500;
/** A Java frame, or one of a MIDlet's own modules, which have relative names. The emulator's would only distract. */
const OWN_FRAME = /^\tat |^\s+at (.* \()?[^\s/:][^\s:]*\.ts:\d+/i;

export const run = defineCommand({
  usage: "candybar run MIDLET [options]",
  summary: "Runs a MIDlet headless, as fast as it can.",
  options: {
    device: { value: "ID|FILE.json", help: `the handset (default ${DEFAULT_DEVICE}; see candybar devices)` },
    midlet: { value: "N|NAME", help: "which MIDlet of a JAR (default: the first)" },
    ms: { value: "N", help: `virtual milliseconds to run (default ${DEFAULT_MS}, or a second past the script)` },
    seed: { value: "N", help: "decides what new Random() gives (default 0)" },
    keys: { value: "SCRIPT|FILE.txt", help: "what to press, and when: see below" },
    strict: { help: "make the handset's limits bite, as on the real phone" },
    storage: { value: "DIR", help: "keep record stores in this folder" },
    screenshot: { value: "FILE.png", help: "save the Canvas area at the end" },
    gif: { value: "FILE", help: "save the whole LCD as an animation" },
    trace: { value: "FILE.jsonl", help: "save every event, one a line" },
    record: { value: "FILE.json", help: "save the run as a recording" },
    replay: { value: "FILE.json", help: "play a recording, from here or from the page, to the same pixels" },
    "save-state": { value: "FILE", help: "save the whole phone at the end (JARs only)" },
    "load-state": { value: "FILE", help: "go on from a saved phone; times count from there" },
    json: { help: "print the result as one JSON object" },
  },
  notes: `A script is words of the form TIME:KEY or TIME:KEY+HOLD, in milliseconds. The keys are
0-9 * # up down left right fire soft1 soft2 menu clear back. call and hangup start and
end an incoming call; end is the red key; quit is a destroyApp(false), which the MIDlet
may refuse; battery ends it with no callback. X,Y in place of a key taps a touch screen,
and text=Ada%20L types into a text field.

A recording of a built-in MIDlet needs no MIDLET: candybar run FILE.json

Exit status: 0 fine, 1 an uncaught exception or a hang, 2 bad input or failed storage.`,
  examples: [
    'candybar run arkanoid --keys "2500:fire 3000:fire 3500:left+400" --gif play.gif',
    'candybar run game.jar --device nokia-6300 --keys "5000:call 7000:hangup" --json',
  ],

  execute(operands, options, output) {
    const operand = soleOperand(operands);
    const isRecording = options.replay === undefined && /\.json$/i.test(operand ?? "");
    const replayFile = isRecording ? operand : options.replay;
    const replay = replayFile === undefined ? undefined : new Replay(replayFile, options);
    const midlet = (isRecording ? undefined : operand) ?? replay?.builtIn();
    if (!midlet) throw new BadInput("run needs a MIDlet, as in: candybar run arkanoid");
    const script = parseScript(readKeys(options.keys ?? ""));
    const ms = readDuration(options.ms) ?? replay?.recording.duration ?? durationOf(script);
    if (options.record !== undefined) checkRecordable(ms);
    const { suite, jar } = openSuite(midlet, options.midlet);
    replay?.checkSuite(midlet, suite);
    const [stateFile, newStateFile] = [options["load-state"], options["save-state"]];
    if (newStateFile !== undefined) requireSavable(suite);
    const state = stateFile === undefined ? undefined : loadState(stateFile, suite, { ...options, replay: replayFile });
    const settings = {
      device: state?.device ?? readDevice(options.device ?? DEFAULT_DEVICE),
      seed: readSeed(options.seed),
      strict: options.strict,
      storage: options.storage === undefined ? undefined : new FolderStorage(options.storage),
    };
    const session = new Session(suite, settings, replay?.recording);
    const { handset } = session;
    const device = replay || state || options.device !== undefined ? undefined : DEFAULT_DEVICE;
    if (jar) printJarNotes(jar, output, { device, midlet: options.midlet === undefined });

    const gif = options.gif === undefined ? undefined : new GifRecorder();
    const traceFile = options.trace === undefined ? undefined : new TraceFile(options.trace);
    let storageFailure: string | undefined;
    if (traceFile) handset.trace.listen((event) => traceFile.add(event), "activity");
    handset.trace.listen((event) => {
      if (event.type === "storage-failed") storageFailure ??= event.message;
      else if (!options.json) narrate(event, output);
    });

    const begin = () => {
      if (!state) return session.start();
      session.resume(state.snapshot);
      if (!session.storage.isBranched) return;
      output.err(
        `warning: the saves in ${options.storage} differ from those in ${stateFile}, and are left as they are\n`,
      );
    };
    drive(session, begin, script, ms, gif ? GIF_FRAME_MS : STEP_MS, () => {
      gif?.add(handset.lcd());
      traceFile?.flush();
    });

    if (options.screenshot !== undefined) writeOutput(options.screenshot, encodePng(handset.screenshot()));
    if (newStateFile !== undefined) writeOutput(newStateFile, saveState(handset));
    if (options.gif !== undefined && gif) writeOutput(options.gif, gif.finish());
    if (options.record !== undefined)
      writeRecording(options.record, session, midlet, replay?.recording.inputs ?? script);
    if (replay?.endsDifferently(handset, ms)) {
      output.err(
        `warning: the last picture is not the one in ${replayFile}; the MIDlet or Candybar has changed since\n`,
      );
    }
    if (options.json) output.out(`${JSON.stringify(report(handset))}\n`);
    else summarize(handset, output);
    if (storageFailure) throw new BadInput(storageFailure);
    return handset.errors.length > 0 ? 1 : 0;
  },
});

/** Launches the suite and plays the script in steps, under the watchdog, until the time is up or the MIDlet is over. */
function drive(
  session: Session,
  begin: () => void,
  script: TimedInput[],
  ms: number,
  stepMs: number,
  afterStep: () => void,
) {
  const { handset } = session;
  let next = 0;
  const elapsed = () => session.time - session.earliest;
  const playUntil = (time: number) => {
    for (; next < script.length && script[next].time <= time; next++) {
      session.advance(script[next].time - elapsed());
      session.send(script[next].input);
    }
    session.advance(time - elapsed());
  };

  let isWell = finishesInTime(begin);
  while (isWell) {
    isWell = finishesInTime(() => playUntil(Math.min(ms, elapsed() + stepMs)));
    if (isWell) afterStep();
    if (elapsed() >= ms || handset.state === "destroyed") break;
  }
  if (isWell) return;
  handset.abandon(`The MIDlet hung: it ran for ${WATCHDOG_MS / 1000} s without returning or reaching a yield*`);
  afterStep();
}

function narrate(event: TraceEvent, output: Output): void {
  if (event.type === "stdout") output.out(event.text);
  else if (event.type === "platform-request" && event.url) output.err(`the MIDlet asks to open ${plain(event.url)}\n`);
  else if (event.type === "fraction") output.err(`warning: ${event.member} takes ints, but was given ${event.value}\n`);
  else if (event.type === "warning" || event.type === "limit") output.err(`warning: ${plain(event.message)}\n`);
}

function report(handset: Handset): object {
  const { profile, state, canvas, frames, screenHash, stdout } = handset;
  const errors = handset.errors.map(({ message, callback, stack }) => ({
    message: `${message} (in ${callback})`,
    callback,
    stack,
  }));
  const size = { width: canvas.width, height: canvas.height };
  return { device: profile.id, state, canvas: size, frames, screenHash, stdout, errors };
}

function summarize(handset: Handset, output: Output): void {
  for (const { message, callback, stack, time, count } of handset.errors) {
    const frames = stack.split("\n").filter((line) => OWN_FRAME.test(line));
    const repeats = count > 1 ? `, ${count} times` : "";
    output.err(
      `${[`${message} (in ${callback}, at ${time} ms${repeats})`, ...frames.map((frame) => decodePath(frame))].join("\n")}\n`,
    );
  }
  output.err(`${handset.profile.name}: ${handset.state}, ${plural(handset.frames, "frame")}\n`);
}
