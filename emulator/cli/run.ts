import { unescape as decodePath } from "node:querystring";
import type { Handset } from "../handset/Handset.ts";
import { encodePng } from "../handset/pictures.ts";
import { plural } from "../handset/plural.ts";
import type { RunError } from "../handset/RunLog.ts";
import { GIF_FRAME_MS, GifRecorder } from "../handset/session/GifRecorder.ts";
import { mergeInputs } from "../handset/session/Input.ts";
import { RewindableSession } from "../handset/session/RewindableSession.ts";
import { DEFAULT_MS, durationOf, parseScript } from "../handset/session/script.ts";
import { requireSavable, saveState } from "../handset/state/states.ts";
import { BadInput } from "../kernel/BadInput.ts";
import type { TraceEvent } from "../kernel/TraceEvent.ts";
import { FolderStorage } from "./FolderStorage.ts";
import { writeOutput } from "./files.ts";
import { openJava } from "./java/openJava.ts";
import { JAVA_OPTIONS } from "./java/options.ts";
import { REPLY_STEP_MS } from "./network.ts";
import { openToRun } from "./openToRun.ts";
import { defineCommand, type Output, readDuration, readKeys, readSeed, soleOperand } from "./options.ts";
import { checkRecordable, Replay, writeRecording } from "./recordings.ts";
import { SURROUNDINGS_OPTIONS, Surroundings } from "./Surroundings.ts";
import { openSecondPhone, WITH_OPTIONS } from "./secondPhone.ts";
import { loadState } from "./states.ts";
import { TraceFile } from "./TraceFile.ts";
import { plain } from "./table.ts";

/** The virtual time between two looks at whether the MIDlet has ended. */
const STEP_MS = 500;
/** A Java frame, or one of a MIDlet's own modules, which have relative names. The emulator's would only distract. */
const OWN_FRAME = /^\tat |^\s+at (.* \()?[^\s/:][^\s:]*\.ts:\d+/i;

export const run = defineCommand({
  usage: "candybar run MIDLET [options]",
  summary: "Runs a MIDlet headless, as fast as it can.",
  options: {
    device: { value: "ID|FILE.json", help: `the handset (see candybar devices; default: what suits the MIDlet)` },
    midlet: { value: "N|NAME", help: "which MIDlet of a JAR (default: the first)" },
    ms: { value: "N", help: `virtual milliseconds to run (default ${DEFAULT_MS}, or 1 s past the script)` },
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
    ...SURROUNDINGS_OPTIONS,
    ...WITH_OPTIONS,
    ...JAVA_OPTIONS,
  },
  notes: `A script is words of the form TIME:KEY or TIME:KEY+HOLD, in milliseconds. The keys are
0-9 * # up down left right fire soft1 soft2 menu clear back. call and hangup start and
end an incoming call; end is the red key; quit is a destroyApp(false), which the MIDlet
may refuse; battery ends it with no callback. X,Y in place of a key taps a touch screen,
and text=Ada%20L types into a text field. away walks out of Bluetooth range, and near back.
message=Hi sends the phone a text message, and message@5000=Hi sends it to that port.

A recording of a built-in MIDlet needs no MIDLET: candybar run FILE.json

Exit status: 0 fine, 1 an uncaught exception or a hang, 2 bad input or failed storage.`,
  examples: [
    'candybar run arkanoid --keys "2500:fire 3000:fire 3500:left+400" --gif play.gif',
    'candybar run game.jar --device nokia-6300 --keys "5000:call 7000:hangup" --json',
    'candybar run chess.jar --keys "1000:command=Host" --with chess.jar --with-keys "2000:command=Join"',
  ],

  async execute(operands, options, output) {
    const operand = soleOperand(operands);
    const isRecording = options.replay === undefined && /\.json$/i.test(operand ?? "");
    const replayFile = isRecording ? operand : options.replay;
    const replay = replayFile === undefined ? undefined : new Replay(replayFile, options);
    const midlet = (isRecording ? undefined : operand) ?? replay?.builtIn();
    if (!midlet) throw new BadInput("run needs a MIDlet, as in: candybar run arkanoid");
    const surroundings = new Surroundings(options, replayFile, output);
    const ownScript = parseScript(readKeys(options.keys ?? ""));
    const { suite, chooseDevice } = openToRun({
      ...{ path: midlet, project: await openJava(midlet, options), midlet: options.midlet },
      ...{ device: options.device, deviceOption: "--device", recordedDevice: replay?.recording.device },
    });
    replay?.checkSuite(midlet, suite);
    const [stateFile, newStateFile] = [options["load-state"], options["save-state"]];
    const state = stateFile === undefined ? undefined : loadState(stateFile, suite, { ...options, replay: replayFile });
    const device = chooseDevice(replay?.recording.device ?? state?.device, output);
    const second = await openSecondPhone(options, replay, state, output);
    const script = mergeInputs(ownScript, second?.script);
    const ms = readDuration(options.ms) ?? replay?.recording.duration ?? durationOf(script);
    if (options.record !== undefined) checkRecordable(ms);
    if (newStateFile !== undefined) for (const each of [suite, second?.suite ?? suite]) requireSavable(each);
    const storage = options.storage === undefined ? undefined : new FolderStorage(options.storage);
    const { consent } = surroundings;
    const settings = {
      device,
      seed: readSeed(options.seed),
      strict: options.strict,
      consent,
      storage: state ? storage : surroundings.fill(storage),
    };
    const session = new RewindableSession(suite, settings, replay?.recording);
    const { handset } = session;
    const other = second && session.addPhone(second.suite, { device: second.device, storage: second.storage });
    const handsets = other ? [handset, other] : [handset];

    const gif = options.gif === undefined ? undefined : new GifRecorder();
    const traceFile = options.trace === undefined ? undefined : new TraceFile(options.trace);
    let storageFailure: string | undefined;
    const deafeners = handsets.map((each) => {
      const hear = (event: TraceEvent) => {
        traceFile?.add(each === other ? Object.assign({ with: true }, event) : event);
        if (event.type === "storage-failed") storageFailure ??= event.message;
        else if (!options.json) narrate(event, output);
      };
      return each.trace.listen(hear, traceFile ? "activity" : "notable");
    });

    try {
      if (state) session.resume({ ...state.snapshot, with: second?.state?.snapshot });
      else session.start();
      if (state && session.storage.isBranched) {
        output.err(
          `warning: the saves in ${options.storage} differ from those in ${stateFile}, and are left as they are\n`,
        );
      }
      if (state) surroundings.meet(session);
      session.schedule(script);
      const end = session.time + ms;
      do {
        session.advanceTo(Math.min(end, session.time + (gif ? GIF_FRAME_MS : consent ? REPLY_STEP_MS : STEP_MS)));
        if (consent) await surroundings.answerRequests(session);
        gif?.add(handset.lcd());
        traceFile?.flush();
      } while (session.time < end && handsets.some(({ state, isOnStandby }) => state !== "destroyed" || isOnStandby));
      surroundings.saveFiles(session);
    } finally {
      storage?.close();
      second?.storage?.close();
      traceFile?.finish();
    }

    if (options.screenshot !== undefined) writeOutput(options.screenshot, encodePng(handset.screenshot()));
    const otherPicture = options["with-screenshot"];
    if (otherPicture !== undefined && other) writeOutput(otherPicture, encodePng(other.screenshot()));
    if (newStateFile !== undefined) writeOutput(newStateFile, saveState(handset));
    if (options.gif !== undefined && gif) writeOutput(options.gif, gif.finish());
    if (options.record !== undefined) writeRecording(options.record, session, midlet);
    const difference = replay?.explainDifference(handset, ms);
    if (difference) output.err(`warning: ${difference}\n`);
    const reports = handsets.map(report);
    for (const deafen of deafeners) deafen();
    const endings = reports.map((ending, index) => ({
      ...ending,
      errors: [...ending.errors, ...session.awaitVerdict(handsets[index])],
    }));
    const [json, otherJson] = endings.map((ending) => ({ ...ending, errors: ending.errors.map(toJson) }));
    if (options.json) output.out(`${JSON.stringify({ ...json, with: otherJson })}\n`);
    else {
      for (const [index, { errors, state, frames }] of endings.entries()) {
        const summary = `${handsets[index].profile.name}: ${state}, ${plural(frames, "frame")}\n`;
        output.err(errors.map(describeError).join("") + summary);
      }
    }
    if (storageFailure) throw new BadInput(storageFailure);
    return endings.some(({ errors }) => errors.length > 0) ? 1 : 0;
  },
});

function narrate(event: TraceEvent, output: Output): void {
  if (event.type === "stdout") output.out(event.text);
  else if (event.type === "platform-request" && event.url) output.err(`the MIDlet asks to open ${plain(event.url)}\n`);
  else if (event.type === "push") output.err(`${plain(event.cause)} starts ${plain(event.midlet)}\n`);
  else if (event.type === "message") output.err(`${describeMessage(event)}\n`);
  else if (event.type === "fraction") output.err(`warning: ${event.member} takes ints, but was given ${event.value}\n`);
  else if (event.type === "network-failed" || event.type === "warning" || event.type === "limit")
    output.err(`warning: ${plain(event.message)}\n`);
}

function describeMessage({ direction, address, text, isTaken }: TraceEvent & { type: "message" }): string {
  const [way, fate] = direction === "out" ? ["to", "which goes nowhere"] : ["from", "which no MIDlet listens for"];
  return `a message ${way} ${plain(address)}${isTaken ? "" : `, ${fate}`}: ${plain(text)}`;
}

function report({ profile, state, canvas: { width, height }, frames, screenHash, stdout, outbox, errors }: Handset) {
  const errorsSoFar = errors.map((error) => ({ ...error }));
  return {
    device: profile.id,
    state,
    canvas: { width, height },
    frames,
    screenHash,
    stdout,
    ...(outbox.length > 0 && { outbox: [...outbox] }),
    errors: errorsSoFar,
  };
}

const toJson = ({ message, callback, stack }: RunError) => ({
  message: `${message} (in ${callback})`,
  callback,
  stack,
});

function describeError({ message, callback, stack, time, count }: RunError): string {
  const frames = stack.split("\n").filter((line) => OWN_FRAME.test(line));
  const repeats = count > 1 ? `, ${count} times` : "";
  return `${[`${message} (in ${callback}, at ${time} ms${repeats})`, ...frames.map((frame) => decodePath(frame))].join("\n")}\n`;
}
