import {
  ByteArrayInputStream,
  IllegalArgumentException,
  IllegalStateException,
  InputStream,
  IOException,
  Manager,
  MediaException,
  Player,
  Thread,
  VolumeControl,
} from "candybar/midp";
import { writeMidi } from "midi-file";
import { describe, expect, test } from "vitest";
import { SPEAKER } from "../../../../emulator/api/midp/media/Speaker.ts";
import { IdleMidlet, launch, onPhone } from "../../../support/phone.ts";

function tune(ms) {
  const track = [{ deltaTime: ms, type: "endOfTrack" }];
  return Uint8Array.from(writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: 500 }, tracks: [track] }));
}

const playerOf = (bytes, type = "audio/midi") => Manager.createPlayer(new ByteArrayInputStream(bytes), type);

/** A phone with one player, whose events are collected in `heard`. */
function withPlayer(ms = 100) {
  const handset = launch(IdleMidlet);
  const heard = [];
  const player = handset.evaluate(() => playerOf(tune(ms)));
  player.addPlayerListener({ playerUpdate: (_player, event) => void heard.push(event) });
  const sounds = () => handset.phone.trace.events.filter(({ type }) => type.startsWith("sound-"));
  const ends = () => heard.filter((event) => event === "endOfMedia").length;
  return { handset, player, heard, sounds, ends };
}

describe("Manager", () => {
  test.each(["", null, "audio/X-wav", "audio/x-mid"])("goes by the bytes when the type is %j", (type) => {
    const player = onPhone(() => playerOf(tune(250), type));
    player.realize();
    expect([player.getContentType(), player.getDuration()]).toEqual(["audio/midi", 250_000]);
  });

  test("opens a resource", () => {
    const resources = { "sounds/a.mid": tune(70) };
    expect(onPhone(() => Manager.createPlayer("resource:/sounds/a.mid").getDuration(), { resources })).toBe(70_000);
  });

  test.each([
    [null, IllegalArgumentException],
    ["http://example.invalid/a.mid", IOException],
    ["resource:/missing.mid", IOException],
    ["capture://audio", MediaException],
    [new ByteArrayInputStream(Buffer.from("MMMD")), MediaException],
    [new ByteArrayInputStream(Int8Array.of(-2, 9)), MediaException],
  ])("refuses bad source %#", (source, exception) => {
    onPhone(() => expect(() => Manager.createPlayer(source, "audio/midi")).toThrow(exception));
  });

  test("refuses a stream with no end", () => {
    class Endless extends InputStream {
      read(_array, _offset, length) {
        return length;
      }
    }
    onPhone(() => expect(() => Manager.createPlayer(new Endless(), null)).toThrow(/larger than 16 MB/));
  });

  test("lists its types and protocols", () =>
    onPhone(() => {
      expect(Manager.getSupportedContentTypes(null)).toContain("audio/amr");
      expect(Manager.getSupportedContentTypes("device")).toEqual(["audio/x-tone-seq"]);
      expect(Manager.getSupportedContentTypes("http")).toEqual([]);
      expect(Manager.getSupportedProtocols(null)).toEqual(["device", "resource"]);
      expect(Manager.getSupportedProtocols("audio/midi")).toEqual(["resource"]);
      expect(Manager.getSupportedProtocols("video/mpeg")).toEqual([]);
    }));
});

describe("states", () => {
  test("follow the calls, and ignore those that ask for nothing new", () => {
    const { handset, player, heard } = withPlayer();
    const calls =
      "stop deallocate realize prefetch realize start start prefetch stop stop start deallocate close close";
    const states = calls.split(" ").map((call) => {
      player[call]();
      return player.getState();
    });
    expect(states).toEqual([100, 100, 200, 300, 300, 400, 400, 400, 300, 300, 400, 200, 0, 0]);
    expect(heard).toEqual([]);
    handset.advance(500);
    expect(heard).toEqual(["started", "stopped", "started", "stopped", "closed"]);
  });

  test("rule out some calls", () => {
    const { player } = withPlayer();
    const refuses = (calls) => {
      for (const call of calls.split(" ")) expect(() => player[call](1), call).toThrow(IllegalStateException);
    };
    const needRealizing = "getContentType setMediaTime getControls getControl";
    refuses(needRealizing);
    expect(() => player.setLoopCount(0)).toThrow(IllegalArgumentException);
    player.start();
    refuses("setLoopCount");
    player.close();
    refuses(`${needRealizing} realize prefetch start stop deallocate getMediaTime getDuration setLoopCount`);
    refuses("addPlayerListener removePlayerListener");
  });

  test("a loop that polls for the end reaches it", () => {
    const { player } = withPlayer();
    player.start();
    while (player.getState() === Player.STARTED);
    expect(player.getMediaTime()).toBe(100_000);
  });
});

describe("playing", () => {
  test.each([false, true])("tells of each pass of a loop (muted: %s)", (muted) => {
    const { handset, player, heard, sounds } = withPlayer();
    player.setLoopCount(2);
    player.prefetch();
    player.getControl("VolumeControl").setMute(muted);
    player.start();
    handset.advance(1000);
    expect(heard.slice(-4)).toEqual(["started", "endOfMedia", "started", "endOfMedia"]);
    const [first, second, stop] = sounds();
    expect([second.time - first.time, stop.time - first.time, stop.type]).toEqual([100, 200, "sound-stop"]);
    expect(second.clip).toBe(first.clip);
    expect(first.volume).toBe(muted ? 0 : 100);
  });

  test.each([
    [1, 100, 1],
    [-1, 100, 10],
    [-1, 0, 100],
  ])("a loop count of %d plays %d ms %d times in a second", (count, ms, passes) => {
    const { handset, player, ends } = withPlayer(ms);
    player.setLoopCount(count);
    player.start();
    handset.advance(1005);
    expect(ends()).toBe(passes);
  });

  test("resumes a loop where it stopped, and starts from the top after the end", () => {
    const { handset, player, sounds, ends } = withPlayer();
    player.setLoopCount(2);
    player.start();
    handset.advance(130);
    player.stop();
    for (let round = 0; round < 2; round++) {
      handset.advance(500);
      player.start();
    }
    handset.advance(500);
    expect(sounds().flatMap(({ positionMs }) => positionMs ?? [])).toEqual([0, 0, 30, 0, 0]);
    expect(ends()).toBe(4);
  });

  test("seeks within the clip", () => {
    const { handset, player, sounds, ends } = withPlayer();
    player.start();
    expect([-5, 9e9, 80_000n].map((time) => player.setMediaTime(time))).toEqual([0, 100_000, 80_000]);
    expect(sounds().at(-1).positionMs).toBe(80);
    handset.advance(25);
    expect(ends()).toBe(1);
  });

  test("changes the volume while it plays", () => {
    const { handset, player, heard, sounds } = withPlayer();
    player.start();
    const volume = player.getControl("javax.microedition.media.control.VolumeControl");
    expect(volume).toBeInstanceOf(VolumeControl);
    expect([volume.setLevel(200), volume.setLevel(40)]).toEqual([100, 40]);
    volume.setMute(true);
    handset.advance(5);
    expect([volume.getLevel(), volume.isMuted()]).toEqual([40, true]);
    expect(sounds().map((event) => event.volume)).toEqual([100, 40, 0]);
    expect(heard).toEqual(["started", "volumeChanged", "volumeChanged"]);
    expect(player.getControl("ToneControl")).toBeNull();
    expect(() => player.getControl(null)).toThrow(IllegalArgumentException);
  });

  test("ends with the MIDlet", () => {
    const { handset, player, sounds } = withPlayer();
    player.setLoopCount(-1);
    player.start();
    handset.evaluate(() => handset.midlet.notifyDestroyed());
    handset.advance(1000);
    expect([sounds().length, handset.nextWake]).toEqual([1, Infinity]);
  });

  test("abandoned players share a clip and leave nothing behind", () => {
    const { handset, sounds } = withPlayer();
    const shoot = () => handset.evaluate(() => playerOf(tune(100)).start());
    for (let shot = 0; shot < 200; shot++) {
      shoot();
      handset.advance(20);
    }
    handset.advance(100);
    expect(SPEAKER.of(handset.phone).playing.size).toBe(0);
    expect(new Set(sounds().flatMap(({ clip }) => clip ?? [])).size).toBe(1);
    for (let shot = 0; shot < 32; shot++) shoot();
    expect(shoot).toThrow(MediaException);
  });
});

describe("listeners", () => {
  test("may stop and start the player", () => {
    const { handset, player, ends } = withPlayer();
    player.addPlayerListener({
      playerUpdate(source, event) {
        if (event !== "endOfMedia") return;
        source.stop();
        source.start();
      },
    });
    player.start();
    handset.advance(350);
    expect([ends(), handset.errors]).toEqual([3, []]);
  });

  test("may block without holding up the music, and hear no end after close", () => {
    const { handset, player, heard, sounds } = withPlayer();
    player.addPlayerListener({
      *playerUpdate() {
        yield* Thread.sleep(300);
      },
    });
    player.setLoopCount(2);
    player.start();
    handset.advance(250);
    expect(sounds().map(({ type }) => type)).toEqual(["sound-start", "sound-start", "sound-stop"]);
    player.close();
    handset.advance(2000);
    expect(heard).toEqual(["started", "started", "closed"]);
  });
});
