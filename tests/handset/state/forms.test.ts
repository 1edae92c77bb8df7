import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadSuite } from "candybar";
import { expect, test } from "vitest";
import { HEAP } from "../../../emulator/api/midp/Heap.ts";
import { AIR } from "../../../emulator/api/midp/io/Air.ts";
import { RECORD_STORES } from "../../../emulator/api/midp/rms/RecordStores.ts";
import { findProfile } from "../../../emulator/cli/profiles.ts";
import { Handset } from "../../../emulator/handset/Handset.ts";
import { Layout } from "../../../emulator/handset/state/Layout.ts";
import { KEPT_STRINGS } from "../../../emulator/jvm/host/keptStrings.ts";
import { LOADER } from "../../../emulator/jvm/runtime/loaded.ts";
import { IS_UNTRACED, PASSED } from "../../../emulator/jvm/runtime/stackTrace.ts";
import { formOf, forms, saveAs } from "../../../emulator/kernel/forms.ts";
import { Service, serviceKeys } from "../../../emulator/kernel/Service.ts";
import { Shared } from "../../../emulator/kernel/Shared.ts";
import { captured, launched, moments, resumed } from "./moments.ts";

const LISTING = "tests/fixtures/formats/forms.txt";

const typesOf = (fields) =>
  Reflect.ownKeys(fields).flatMap((key) => (typeof fields[key] === "string" ? fields[key] : typesOf(fields[key])));

/** The types of the slots that come before a form's own belong to its ancestors' lines, so it names those. */
function lineOf(form) {
  const ancestors = new Layout(form).parts.map((part) => part.form).filter((one) => one !== form && one.fields);
  const inherited = ancestors.map(({ id }) => `${id}...`);
  return `${form.id} v${form.version}: ${[...inherited, ...typesOf(form.fields ?? {})].join("; ")}`.trimEnd();
}

const LINES = [
  ...[...forms.values()].map(lineOf),
  ...serviceKeys().flatMap(({ saved }) => (saved ? `service ${saved.id}: ${saved.type}` : [])),
].sort();

test("a form that changes takes a new version, and a service a new id", async () => {
  const committed = existsSync(LISTING) ? readFileSync(LISTING, "utf8").split("\n").filter(Boolean) : [];
  const nameOf = (line) => line.split(":")[0];
  const idOf = (line) => nameOf(line).replace(/ v\d+$/, "");
  const current = new Map(LINES.map((line) => [idOf(line), line]));
  const isKept = (line) => {
    const now = current.get(idOf(line)) ?? "";
    return now === line || (nameOf(now) !== nameOf(line) && Boolean(forms.get(idOf(line))?.upgrade));
  };
  expect(
    committed.filter((line) => !isKept(line)),
    "raise the version, and give the form an upgrade",
  ).toEqual([]);
  // After that, or for a new form, `vitest --update` rewrites the listing.
  await expect(`${LINES.join("\n")}\n`).toMatchFileSnapshot(`../../../${LISTING}`);
});

/** What a phone has from its constructor, and a state leaves alone. */
const GIVEN = "trace costs device suite storage properties apis services runningThread slices sliceStart loopTurns";
/** What the rasteriser's constructors make of the saved fields. */
const MADE = { Surface: [], Pen: [] };

/** Parts of an exception's stack, which a state holds as one list. */
const SAVED_AS_PLACES = [PASSED, IS_UNTRACED];

const keysOf = (object) => [...Object.keys(object), ...Object.getOwnPropertySymbols(object)];

/** Walks a phone and its restored copy side by side, and names each property that only one of them has. */
function strayProperties(original, copy, met: Set<string>) {
  const strays = new Set<string>();
  const pairs = new Map([[original, copy]]);
  const follow = (one, other) => {
    const isState = typeof one === "object" && one !== null && !(one instanceof Shared || ArrayBuffer.isView(one));
    if (isState && one !== other && other && !pairs.has(one)) pairs.set(one, other);
  };
  for (const key of serviceKeys()) if (key.saved) follow(key.peek(original), key.peek(copy));
  for (const [name, { statics }] of LOADER.of(original).classes)
    follow(statics, LOADER.of(copy).classes.get(name).statics);
  for (const [one, other] of pairs) {
    if (one instanceof Map || one instanceof Set || Array.isArray(one)) {
      const [these, those] = [one, other].map((all) => (all instanceof Map ? [...all].flat() : [...all]));
      for (const [at, element] of these.entries()) follow(element, those[at]);
      continue;
    }
    const form = formOf(Object.getPrototypeOf(one));
    const name = form?.id ?? one.constructor.name;
    // A Java subclass holds the fields of its ancestor from the API.
    met.add(name).add(formOf(Object.getPrototypeOf(Object.getPrototypeOf(one)))?.id);
    const isConstructed = one === original || form?.create;
    const declared = isConstructed && new Layout(form).fields.map(({ path, key }) => path[0] ?? key);
    const given = one === original ? GIVEN.split(" ") : (MADE[name] ?? []);
    for (const key of new Set([...keysOf(one), ...keysOf(other)])) {
      if (given.includes(key) || SAVED_AS_PLACES.includes(key)) continue;
      const isInBoth = Object.hasOwn(one, key) && Object.hasOwn(other, key);
      if (!isInBoth || (declared && !declared.includes(key))) strays.add(`${name}.${String(key)}`);
      // A ledger leads to the host's storage.
      else if (key !== "storage" && key !== KEPT_STRINGS) follow(one[key], other[key]);
    }
  }
  return [...strays];
}

/** Every program of ours, at its start and a little later, and each moment of the fixtures played on from. */
function* phones() {
  for (const { suite, handset, play } of moments()) {
    yield { suite, handset };
    for (const _ of play()) yield { suite, handset };
  }
  const names = readdirSync("tests/java").filter((name) =>
    /^(state-|library-waits|string-|long-texts|phone-)/.test(name),
  );
  for (const name of names) {
    const suite = loadSuite(`tests/java/${name}/program.jar`);
    const handset = launched(suite, findProfile("motorola-e398"));
    for (const ms of [0, 5, 20, 75, 400]) {
      handset.advance(ms);
      yield { suite, handset };
    }
  }
  yield* pairs();
  yield* connected();
}

/** With files, lists and requests open, and then at a prompt. */
function* connected() {
  const suite = loadSuite("tests/java/connected/program.jar");
  const attributes = new Map([...suite.attributes, ["Url", "http://localhost/"]]);
  const consent = { asks: true, granted: ["edit-files", "edit-pim", "network localhost"] };
  const handset = new Handset({ device: findProfile("nokia-n95"), consent });
  handset.launch({ ...suite, attributes });
  handset.play("100:command=Files 200:command=Book 300:command=Siemens 400:command=Post", 500);
  yield { suite, handset };
  handset.send({ type: "reply", id: 1, reply: { status: 200, message: "OK", headers: [["a", "b"]], body: "" } });
  handset.send({ type: "consent", consent: { asks: true, granted: [] } });
  handset.play("100:command=Read", 200);
  yield { suite, handset };
}

/** Each of two phones, at the moments when something is on its way between them. */
function* pairs() {
  for (const [name, parts, ms] of [
    ["radio", ["Host", "Join"], 1000],
    ["radio", ["Pour", "Drink"], 150],
    ["radio", ["Catch", "Throw"], 2200],
    ["radio", ["Rules", "Hide"], 220],
    ["mail", ["Send", "Alarm"], 700],
  ]) {
    const suite = loadSuite(`tests/java/pair-${name}/program.jar`);
    const handsets = parts.map(() => new Handset({ device: findProfile("nokia-6230") }));
    handsets[0].pairWith(handsets[1]);
    for (const handset of handsets) handset.launch(suite);
    for (const [at, handset] of handsets.entries()) handset.play(`23:command=${parts[at]}`);
    for (let time = 0; time < ms; time += 5) {
      for (const handset of handsets) {
        if (AIR.of(handset.phone).outgoing.length > 0 || time % 100 === 65) yield { suite, handset };
      }
      handsets[0].advance(5);
    }
    handsets[1].play("0:end", 50);
    yield { suite, handset: handsets[1] };
  }
}

test("every property of a live object is saved or derived, and the estimate of the heap survives", () => {
  const met = new Set<string>();
  for (const { suite, handset } of phones()) {
    const copy = resumed(suite, handset.profile, captured(suite, handset), handset.other !== undefined);
    expect(strayProperties(handset.phone, copy.phone, met)).toEqual([]);
    // Through an open record store, the estimate also reaches the host's storage, which is no part of a state.
    Object.assign(RECORD_STORES.of(copy.phone), { storage: RECORD_STORES.of(handset.phone).storage });
    expect(HEAP.of(copy.phone).measure()).toBe(HEAP.of(handset.phone).measure());
  }
  // Without these the walk above would prove little. No method of the library yet waits after a step that threw.
  const stateful = [...forms.values()].filter((form) => form.prototype && (form.fields ?? form.derived));
  const concrete = stateful.filter(({ isAbstract, prototype }) => !isAbstract && !(prototype instanceof Shared));
  expect(concrete.map(({ id }) => id).filter((id) => !met.has(id))).toEqual(["Thrown"]);
}, 120_000);

test("a form upgrades what an earlier version stored, and refuses a later one", () => {
  class Gadget {
    level = 3;
    unit = "mm";
  }
  const upgrade = (values) => void values.splice(1, 0, "cm");
  saveAs("Gadget", Gadget, { version: 2, fields: { level: "int", unit: "string" }, upgrade });
  const GADGET = new Service(() => new Gadget(), { id: "gadget", type: "Gadget" });
  const suite = loadSuite("tests/java/hello/program.jar");
  const handset = launched(suite, findProfile("motorola-e398"));
  GADGET.of(handset.phone).level = 7;

  const snapshot = captured(suite, handset);
  const atVersion = (version) => ({ ...snapshot, versions: { ...snapshot.versions, Gadget: version } });
  expect(() => resumed(suite, handset.profile, atVersion(3))).toThrow(/Gadget was saved by a newer Candybar/);
  snapshot.objects[snapshot.services.gadget[0]].pop();
  expect(GADGET.of(resumed(suite, handset.profile, atVersion(1)).phone)).toEqual({ level: 7, unit: "cm" });
});
