import { IllegalArgumentException, IllegalStateException, Manager, ToneControl } from "candybar/midp";
import fc from "fast-check";
import { parseMidi } from "midi-file";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";

const { VERSION, TEMPO, RESOLUTION, BLOCK_START, BLOCK_END, PLAY_BLOCK, SET_VOLUME, REPEAT, SILENCE, C4 } = ToneControl;

const TUNE = [
  ...[VERSION, 1, TEMPO, 15, RESOLUTION, 8],
  ...[BLOCK_START, 0, C4, 1, BLOCK_END, 0],
  ...[BLOCK_START, 1, PLAY_BLOCK, 0, SET_VOLUME, 50, BLOCK_END, 1],
  ...[PLAY_BLOCK, 1, SILENCE, 40, REPEAT, 2, 69, 2, SILENCE, 1],
];

function tonePlayer() {
  const player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
  player.realize();
  return { player, set: (sequence) => player.getControl("ToneControl").setSequence(Int8Array.from(sequence)) };
}

test("a sequence is played as MIDI", () => {
  onPhone((handset) => {
    const { player, set } = tonePlayer();
    expect([player.getContentType(), player.getDuration()]).toEqual(["audio/x-tone-seq", 0]);
    set([VERSION, 1, C4, 16]);
    expect(player.getDuration()).toBe(500_000);
    set(TUNE);
    expect(player.getDuration()).toBe(46 * 500_000);
    player.start();
    const [track] = parseMidi(handset.phone.trace.events.at(-1).clip.bytes).tracks;
    expect(track.filter(({ type }) => type === "noteOn")).toMatchObject([
      { deltaTime: 0, noteNumber: 60, velocity: 127 },
      { deltaTime: 160, noteNumber: 69, velocity: 64 },
      { deltaTime: 0, noteNumber: 69, velocity: 64 },
    ]);
    expect(() => set(TUNE)).toThrow(IllegalStateException);
  });
});

const doublings = Array.from({ length: 100 }, (_, n) => [
  ...[BLOCK_START, n + 1, PLAY_BLOCK, n],
  ...[PLAY_BLOCK, n, BLOCK_END, n + 1],
]);

test.each([
  [/needs a note/, []],
  [/needs a duration/, [C4]],
  [/needs a tempo/, [TEMPO, 4, C4, 1]],
  [/needs a volume/, [SET_VOLUME, 101]],
  [/needs a multiplier/, [REPEAT, 1, C4, 1]],
  [/before defining/, [BLOCK_START, 0, PLAY_BLOCK, 0, BLOCK_END, 0, C4, 1]],
  [/does not end block 0/, [BLOCK_START, 0, C4, 1, BLOCK_END, 1, C4, 1]],
  [/did not start/, [C4, 1, BLOCK_END, 0]],
  [/more than 65536/, [BLOCK_START, 0, C4, 1, BLOCK_END, 0, ...doublings.flat(), PLAY_BLOCK, 100]],
])("a bad sequence is refused: %s", (cause, body) => {
  onPhone(() => expect(() => tonePlayer().set([VERSION, 1, ...body])).toThrow(cause));
});

test("a damaged sequence has a length or is an illegal argument", () => {
  const edits = fc.array(fc.tuple(fc.nat(TUNE.length - 1), fc.integer({ min: -10, max: 127 })), { maxLength: 3 });
  onPhone(() => {
    const { player, set } = tonePlayer();
    const survives = (changes) => {
      try {
        set(Object.assign([...TUNE], Object.fromEntries(changes)));
        return player.getDuration() > 0;
      } catch (error) {
        return error instanceof IllegalArgumentException;
      }
    };
    fc.assert(fc.property(edits, survives), { seed: 1, numRuns: 1000 });
  });
});
