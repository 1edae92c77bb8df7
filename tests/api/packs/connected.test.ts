import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type Handset, MemoryStorage } from "candybar";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { CARD_KEY } from "../../../emulator/api/midp/card/Card.ts";
import { cardIn } from "../../../emulator/api/midp/card/cards.ts";
import { parseAddress } from "../../../emulator/api/midp/io/http/address.ts";
import { Content } from "../../../emulator/api/packs/pim/Content.ts";
import { formatItem, parseItems } from "../../../emulator/api/packs/pim/serial.ts";
import { findProfile } from "../../../emulator/cli/profiles.ts";
import { RewindableSession } from "../../../emulator/handset/session/RewindableSession.ts";
import { candybar, folderWith } from "../../support/cli.ts";
import { launchJava, readProgram } from "../../support/java.ts";
import { suiteFrom } from "../../support/suites.ts";

const JAR = "tests/java/connected/program.jar";
const DEVICE = "nokia-6300";
const SEEDED = { seed: 75, numRuns: 100 };

const text = (bytes) => Buffer.from(bytes).toString();
const launch = (options = {}) => launchJava("connected", { device: DEVICE, ...options });

/** The lines that a script makes it print. */
function printed(handset, script: string) {
  const before = handset.stdout.length;
  handset.play(script);
  handset.advance(100);
  expect(handset.errors).toEqual([]);
  return handset.stdout.slice(before).split("\n").slice(0, -1);
}

const part = (handset, label: string) => printed(handset, `100:command=${label}`);

describe("files", () => {
  test("a MIDlet works on the card under any root, and gets no further", () => {
    const handset = launch({ files: { "note.txt": "hi", "PIM/a.vcf": "" } });
    expect(part(handset, "Files")).toEqual([
      "[C:/][E:/]",
      "file:///E:/my%20GAMES/b.txt 11 hello there",
      "[My games/][note.txt] [b.txt]",
      "secret false",
      ...Array(3).fill("java.lang.IllegalArgumentException"),
      "java.lang.SecurityException",
      ...Array(2).fill("java.io.IOException"),
    ]);
    expect(text(handset.files["My games/b.txt"])).toBe("hello there");
    handset.putFile("NOTE.txt", "x");
    expect(part(handset, "Read")).toEqual(["read x"]);
  });

  test("suites share the card, but not their private folders", () => {
    const storage = new MemoryStorage();
    const first = launch({ storage });
    part(first, "Files");
    first.send({ type: "deleteFile", path: "My games" });
    const second = launch({ storage, attributes: { "MIDlet-Name": "Other" } });
    expect(part(second, "Files")).toContain("secret false");
    expect(Object.keys(second.files).filter((path) => path.endsWith("/secret"))).toHaveLength(2);
  });

  test("the card has a quota, and a small change to it is a small write", () => {
    const storage = new MemoryStorage();
    const handset = launch({ storage });
    expect(part(handset, "Fill")).toEqual(["room true", expect.stringContaining("the memory card is full")]);
    const before = storage.texts.get(CARD_KEY) ?? "";
    handset.putFile("small", "x");
    expect(storage.texts.get(CARD_KEY)?.startsWith(before)).toBe(true);
  });

  test("a file holds what an array would, across blocks and after being stored", () => {
    const step = fc.tuple(fc.boolean(), fc.nat(20_000), fc.nat(20_000), fc.nat(255));
    const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      const storage = new MemoryStorage();
      const card = cardIn(storage, 0);
      const file = card.ensure(["f"], false);
      let model = Buffer.alloc(0);
      for (const [isCut, wanted, length, byte] of steps) {
        const [at, bytes] = [Math.min(wanted, model.length), Buffer.alloc(length, byte)];
        if (isCut) card.truncate(file, wanted);
        else card.write(file, wanted, bytes);
        model = Buffer.concat([model.subarray(0, at), ...(isCut ? [] : [bytes, model.subarray(at + length)])]);
      }
      return model.equals(cardIn(storage, 0).contentOf(file));
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  test("a card of version 1 opens", () => {
    const storage = new MemoryStorage(
      new Map([[CARD_KEY, readFileSync("tests/fixtures/formats/card-v1.json", "utf8")]]),
    );
    const handset = launch({ storage });
    expect([...part(handset, "Read"), ...part(handset, "Names")]).toEqual(["read from version 1", "Hopper 555 16"]);
  });

  test("the makers' classes use the same card", () => {
    expect(part(launch({ device: "siemens-s65" }), "Siemens")).toEqual(["cde 4", "1 -1", "4"]);
    expect(part(launch({ device: "motorola-e398" }), "Motorola")).toEqual(["true false true", "/a/x.txt"]);
  });

  test("a strict phone keeps a file that is in use", () => {
    expect(part(launch(), "Lock")).toEqual(["deleted"]);
    expect(part(launch({ device: "nokia-n95" }), "Lock")).toEqual(["java.io.IOException: /held is in use"]);
  });

  test("going back to before a game opened the card leaves the stored card alone", () => {
    const storage = new MemoryStorage();
    const session = new RewindableSession(suiteFrom({ "a.jar": readProgram("connected") }), {
      device: findProfile(DEVICE),
      storage,
    });
    const put = (path) => session.send({ type: "putFile", path, data: "" });
    session.start();
    session.advance(100);
    put("later");
    session.seek(50);
    session.rejoinSaves();
    put("instead");
    const stored = cardIn(storage, 0).walk();
    expect(stored.map(([path]) => path)).toEqual([["later"]]);
  });

  test("a MIDlet that an alarm starts finds the card as it was left", async () => {
    const path = folderWith({ "note.txt": "" });
    const keys = "100:command=Files 200:command=Alarm 1500:command=Read";
    await candybar("run", JAR, "--device", DEVICE, "--keys", keys, "--files", path(""), "--save-files", path(""));
    expect(readdirSync(path(""))).toContain("My games");
  });

  test("--files copies a folder, and only --save-files writes to one; neither follows a link", async () => {
    const path = folderWith({ "in/note.txt": "mine", "outside/secret.txt": "no" });
    symlinkSync(path("outside"), path("in/My games"));
    const keys = "100:command=Read 200:command=Files";
    const run = (...more) => candybar("run", JAR, "--device", DEVICE, "--keys", keys, "--files", path("in"), ...more);
    const { stdout, stderr } = await run("--record", path("run.json"));
    expect(stdout).toContain("read mine");
    expect(stderr).toContain("My games is left off the memory card: it is a link");
    expect(readdirSync(path("in"))).toEqual(["My games", "note.txt"]);
    expect((await candybar("run", JAR, "--replay", path("run.json"))).stdout).toBe(stdout);

    expect((await run("--save-files", path("in"))).stderr).toContain("My games is not saved");
    expect(readdirSync(path("outside"))).toEqual(["secret.txt"]);
    await run("--save-files", path("out"));
    expect(readFileSync(path("out/My games/b.txt"), "utf8")).toBe("hello there");
  });
});

describe("the address book", () => {
  test("keeps contacts, events and to-dos", () => {
    expect(part(launch(), "Book")).toEqual([
      ...["VCARD/2.1 !", "Love;lace 555 16", "Peers false", "full 106", "left false", "VCALENDAR/1.0 !", "true 600"],
      expect.stringMatching(/^\[Fri Jan 26 12:00:00 \w+ 2007\]\[Fri Mar 30 12:00:00 \w+ 2007\]$/),
      ...["false", "true", "done true", "closed 2"],
    ]);
  });

  test("reads vCards as phones and mail programs write them", () => {
    const old = "BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=windows-1251;QUOTED-PRINTABLE:=DF=\n=ED\nTEL;HOME:1\nEND:VCARD\n";
    const modern = "begin:vcard\r\nversion:3.0\r\nn:Mü\r\n ller;A\r\nitem1.TEL;type=CELL,pref:2\r\nend:vcard";
    const handset = launch({ files: { "pim/all.VCF": `\ufeff${old}\n${modern}` } });
    expect(part(handset, "Names")).toEqual(["Ян 1 8", "Müller 2 144"]);
  });

  test("any text survives a vCard, and no text breaks the reader", () => {
    const letters = fc.string({ unit: fc.constantFrom(..."a =;:,\\n\né€😀\t"), minLength: 1, maxLength: 120 });
    const words =
      "BEGIN:VCARD BEGIN:VEVENT END:VCARD END:VEVENT \n \n \n RRULE: MP1 YM9 #3 DTSTART: 99999999 DALARM: N: PHOTO;B: ;QUOTED-PRINTABLE : = =F".split(
        " ",
      );
    launch().evaluate(() => {
      const roundTrip = fc.property(
        letters,
        letters,
        fc.constantFrom("VCARD/2.1", "VCARD/3.0"),
        (note, name, format) => {
          const contact = new Content("contact");
          contact.set("NOTE", note);
          contact.set("NAME", [name, null, note, null, null]);
          expect(parseItems(formatItem(contact, format), 0)).toEqual([contact]);
        },
      );
      const noise = fc.property(fc.array(fc.constantFrom(...words), { size: "large" }), (parts) => {
        const items = parseItems(`BEGIN:VEVENT\n${parts.join("")}\nEND:VEVENT`, 0);
        for (const item of items) expect(parseItems(formatItem(item, "VCALENDAR/1.0"), 0)).toHaveLength(1);
      });
      for (const property of [roundTrip, noise]) fc.assert(property, SEEDED);
    });
  });
});

describe("permissions", () => {
  const asking = () => {
    const handset = launch({ files: { "note.txt": "hi" }, attributes: { Url: "http://localhost/" } });
    handset.send({ type: "consent", consent: { asks: true, granted: [] } });
    return handset;
  };
  const REFUSED = "java.lang.SecurityException: the user has not allowed it to read your files";

  test.each([
    ["1000:soft2", REFUSED, "-1", []],
    ["1000:fire", REFUSED, "0", [REFUSED]],
    ["1000:down 1200:fire", "read hi", "-1", []],
    ["1000:down 1200:down 1400:soft1", "read hi", "1", ["read hi"]],
  ])("the answer %s", (keys, outcome, check, nextTime) => {
    const handset = asking();
    // The first two keys come too soon to have been meant for the prompt.
    expect(printed(handset, `100:command=Read 150:down 300:fire ${keys}`)).toEqual([outcome]);
    expect(part(handset, "Check")).toEqual([`-1 ${check} 0`]);
    expect(part(handset, "Read")).toEqual(nextTime);
  });

  test("no to a host is no signal, as it is with nobody to ask", () => {
    expect(printed(asking(), "100:command=Get 1000:fire")).toEqual(["java.io.IOException: no signal"]);
    const handset = launch({ attributes: { Url: "http://localhost/" } });
    expect([...part(handset, "Get"), ...part(handset, "Check")]).toEqual(["java.io.IOException: no signal", "0 1 0"]);
  });
});

describe("HTTP", () => {
  async function serve(answer) {
    const seen: string[] = [];
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray()).toString("hex");
      seen.push(`${request.method} ${request.url} ${request.headers.accept} ${body}`.trim());
      answer(response, request);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close().closeAllConnections());
    return { seen, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  async function online(host, path, label = "Get"): Promise<string> {
    const handset: Handset = launch({ allowHosts: [host], attributes: { Url: `http://${host}${path}` } });
    part(handset, label);
    await handset.advanceOnline(500);
    return handset.stdout;
  }

  test("a request and its reply", async () => {
    const headers = {
      "content-type": "a/b",
      "content-encoding": "gzip",
      "last-modified": "Sunday, 06-Nov-94 08:49:37 GMT",
    };
    const { seen, host } = await serve((response) => response.writeHead(201, headers).end(gzipSync("thanks")));
    expect(await online(host, "/score?name=A B#top", "Post")).toBe("201 a/b 6 784111777000\nthanks\n");
    expect(seen).toEqual(["POST /score?name=A%20B text/plain 0037"]);
  });

  test("a redirect reaches only a host that is allowed, and a reply has a limit", async () => {
    const other = await serve((response) => response.end());
    const { host } = await serve((response, { url }) => {
      const location = { "/away": `http://${other.host}/`, "/near": `http://${host}/` }[url];
      if (location) response.writeHead(302, { location }).end();
      else response.end(url === "/big" ? Buffer.alloc(2 * 2 ** 20 + 1) : "here");
    });
    expect(await online(host, "/near")).toMatch(/^302.*\n200.*\nhere\n$/);
    expect(await online(host, "/away")).toMatch(/^302.*\n.*no signal\n$/);
    expect(await online(host, "/big")).toContain("more than 2 MB");
    expect(other.seen).toEqual([]);
  });

  test("neither a replay nor a state from mid-request sends anything", async () => {
    const { seen, host } = await serve((response) => response.end("once"));
    const jad = `MIDlet-Jar-URL: a.jar\nUrl: http://${host}/\n`;
    const path = folderWith({ "a.jar": readProgram("connected"), "a.jad": jad });
    const run = (...more) => candybar("run", path("a.jad"), "--device", DEVICE, ...more);
    const allowed = ["--allow-host", host, "--allow-host", "localhost:1", "--keys", "150:2 500:command=Check"];
    const { stdout } = await run(...allowed, "--record", path("run.json"));
    expect(stdout).toBe("200 null 4 0\nonce\n-1 1 0\n");
    expect((await run("--replay", path("run.json"))).stdout).toBe(stdout);

    await run("--replay", path("run.json"), "--ms", "170", "--save-state", path("mid.state"));
    expect((await run("--load-state", path("mid.state"), "--keys", "100:command=Get")).stdout).toMatch(
      /was lost\n.*no signal/,
    );
    expect(seen).toHaveLength(1);
    expect(await run("--allow-host", `http://${host}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not a host"),
    });
  });

  test("the host that is checked is the one that fetch would reach", () => {
    const rest = fc.string({ unit: fc.constantFrom(..."ab.:@/\\?#%8 \t"), maxLength: 8 });
    const property = fc.property(rest, (end) => {
      const address = parseAddress(`http://a${end}`);
      return !address || !URL.canParse(`http://a${end}`) || new URL(`http://a${end}`).hostname === address.host;
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });
});
