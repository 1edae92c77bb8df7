import { Handset, loadSuite } from "candybar";
import * as m3g from "candybar/m3g";
import { System } from "candybar/midp";
import fc from "fast-check";
import { encode } from "fast-png";
import { unzipSync, zipSync, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { HEAP } from "../../../../emulator/api/midp/Heap.ts";
import { M3G_NAMES } from "../../../../emulator/suite/typescript/apiModules.ts";
import { compileSource } from "../../../../emulator/suite/typescript/compileSource.ts";
import { captured, launched, resumed } from "../../../handset/state/moments.ts";
import { launchJar, readProgram } from "../../../support/java.ts";
import { onPhone } from "../../../support/phone.ts";
import {
  chunk,
  EVERYTHING,
  fileOf,
  fileWith,
  group,
  ints,
  packedFileOf,
  plain,
  reference,
  section,
  TAGGED,
} from "./files.ts";
import { check, DEVICE, drawn, thrownBy } from "./parts.ts";

const { Image2D, Loader } = m3g;
const png = (channels) => encode({ width: 1, height: 1, channels, data: new Uint8Array(channels) });

describe("Loader", () => {
  check("reads every type of object, packed or not", () => {
    for (const file of [fileOf(...EVERYTHING), packedFileOf(...EVERYTHING), fileWith(section(EVERYTHING.flat()), 3)]) {
      const [world, ...others] = Loader.load(Uint8Array.of(9, ...file, 9), 1);
      world.animate(50);
      expect([others, world.find(20).getIntensity(), world.find(15).getLayer()]).toEqual([[], 2, -1]);
      expect(drawn((g3d) => g3d.render(world))(1, 1)).toBe(0x00ff00);
    }
  });

  check("gives a user object only to an object with parameters", () => {
    const objects = Loader.load(fileOf(group(), TAGGED), 0).map((object) => object.getUserObject());
    expect(objects).toEqual([null, new Map([[5, Int8Array.of(1, -56)]])]);
  });

  const resources = {
    "a.m3g": fileOf(reference("models/b.m3g")),
    "models/b.m3g": fileOf(reference("../models/./gray.png")),
    "models/gray.png": png(1),
    "loop.m3g": fileOf(reference("LOOP.m3g")),
    ...Object.fromEntries(
      Array.from({ length: 30 }, (_, at) => [`${at}`, fileOf(reference(`${at + 1}`), reference(`${at + 1}`))]),
    ),
    30: fileOf(group()),
  };
  check(
    "finds a name from the root, and a reference from its file's folder, and ends every chain",
    () => {
      expect(Loader.load("a.m3g")[0].getFormat()).toBe(Image2D.LUMINANCE);
      expect(() => Loader.load("/loop.m3g")).toThrow(/lead back to it/);
      expect(() => Loader.load("/0")).toThrow(/limit of 256 files/);
      expect(() => Loader.load("/none.m3g")).toThrow(/no resource/);
    },
    { resources },
  );

  check("takes an image's format from its PNG", () => {
    const formats = [1, 2, 3, 4].map((channels) => Loader.load(png(channels), 0)[0].getFormat());
    expect(formats).toEqual([Image2D.LUMINANCE, Image2D.LUMINANCE_ALPHA, Image2D.RGB, Image2D.RGBA]);
  });

  check("names what is wrong with a file", () => {
    const cases = [
      [fileOf(group()).with(50, 1), /checksum/],
      [fileOf(group()).slice(0, -1), /ends too soon/],
      [fileOf(group(3), group()), /not an earlier Node/],
      [fileOf(group(), group(2), group(2)), /already has a parent/],
      [fileWith(section([1, 2, 3], 1, 2 ** 30)), /limit of 16777216 bytes/],
      [fileWith(section(zlibSync(new Uint8Array(99)), 1, 9)), /stated length/],
      [fileOf(chunk(10, plain(), [99, 1], ints(60000, 60000))), /limit of 4194304 pixels/],
      [fileOf(group(), ...Array.from({ length: 129 }, (_, at) => group(at + 2))), /128 levels/],
    ];
    for (const [file, cause] of cases) expect(() => Loader.load(file, 0)).toThrow(cause);
  });

  check("loads a damaged file or throws IOException, and what it loads can be used", () => {
    const whole = EVERYTHING.flat();
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 2 });
    const outcomes = fc.sample(damage, { seed: 184, numRuns: 300 }).map((changes) =>
      thrownBy(() => {
        const file = fileOf(changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), whole));
        for (const world of Loader.load(file, 0).filter((root) => root instanceof m3g.World)) {
          world.animate(50);
          world.pick(-1, 0, 0, 1, 0, 0, -1, null);
          drawn((g3d) => g3d.render(world));
        }
      }),
    );
    expect([...new Set(outcomes)].filter((name) => name !== "IllegalStateException").sort()).toEqual([
      "IOException",
      "nothing",
    ]);
  });
});

describe("a phone", () => {
  test("gives Java its subclasses, tables and version", () => {
    const jar = zipSync({ ...unzipSync(readProgram("state-m3g")), "tagged.m3g": fileOf(TAGGED) });
    const handset = launchJar(jar, { device: DEVICE, strict: true });
    handset.advance(100);
    expect(handset.stdout).toBe("1.1 2 true\n8 javax.microedition.m3g.Mesh\ntrue true\n-56\n");
  });

  test("is restored in the middle of a frame to the same pixels and time", () => {
    const suite = loadSuite("tests/java/state-m3g/program.jar");
    const handset = launched(suite, new Handset({ device: DEVICE }).profile);
    handset.advance(500);
    const before = handset.screenHash;
    const [outcome, copied] = [handset, resumed(suite, handset.profile, captured(suite, handset))].map((one) => {
      one.advance(200);
      return [one.screenHash, one.nextWake, one.errors];
    });
    expect(copied).toEqual(outcome);
    expect(outcome[0]).not.toBe(before);
  });

  check("counts M3G's arrays and images against its heap", (handset) => {
    const before = HEAP.current().measure();
    handset.midlet.kept = [new m3g.VertexArray(10000, 3, 2), new Image2D(Image2D.RGB, 100, 100)];
    expect(Math.round((HEAP.current().measure() - before) / 1000)).toBe(60 + 40);
  });

  test("without the API has no version, and no classes when it is strict", () => {
    const answers = onPhone(() => [System.getProperty("microedition.m3g.version"), thrownBy(() => new m3g.World())], {
      strict: true,
    });
    expect(answers).toEqual([null, "NoClassDefFoundError"]);
  });

  test("flies through the first ring of the example", () => {
    const handset = new Handset({ device: "sony-ericsson-k300i", strict: true });
    handset.launch(loadSuite("rings"));
    handset.advance(2200);
    expect([handset.errors, handset.midlet.screen.flight.best]).toEqual([[], 1]);
  });
});

test("the compiler knows the names in candybar/m3g", () => {
  expect([...M3G_NAMES].sort()).toEqual(Object.keys(m3g).sort());
  expect(() => compileSource('import { Cube } from "candybar/m3g"; new Cube();')).toThrow("candybar/m3g has no Cube");
});
