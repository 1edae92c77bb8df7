import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { useRef, useState } from "preact/hooks";
import { parseRecording } from "../../../handset/session/Recording.ts";
import type { Frame } from "../../phone/protocol.ts";
import { download } from "../../shell/download.ts";
import type { Classroom } from "../Classroom.ts";
import { askWorker } from "../sandbox/askWorker.ts";

const GIF_SECONDS = 10;

/** Takes a run out of the page as a recording or a picture, and brings a recording in. */
export function FileMenu({ classroom }: { classroom: Classroom }) {
  const { inspector, notices } = classroom;
  const menu = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const program = inspector.program.value;
  const name =
    (new Map(program?.attributes).get("MIDlet-Name") ?? "").toLowerCase().replace(/[^\p{L}\d]+/gu, "-") || "midlet";

  async function attempt(failure: string, work: () => Promise<void>) {
    menu.current?.hidePopover();
    setBusy(true);
    await work().catch((error: Error) => notices.add(failure, error.message));
    setBusy(false);
  }

  const exports = {
    async "Recording, up to now"() {
      download(`${name}.recording.json`, `${JSON.stringify(await classroom.record())}\n`);
    },
    async Screenshot() {
      const frame = inspector.frame.value;
      if (frame) download(`${name}.png`, await toPng(frame));
    },
    async [`GIF of the last ${GIF_SECONDS} seconds`]() {
      if (!program) return;
      const recording = await inspector.record();
      const gif = await askWorker(program, (sandbox) => sandbox.film(recording, GIF_SECONDS * 1000));
      download(`${name}.gif`, gif);
    },
  };

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    notices.clear();
    void attempt("The recording could not be opened", async () => {
      await classroom.replay(parseRecording(legacyHookDecode(await file.arrayBuffer()), file.name));
    });
    input.value = "";
  }

  /** The Escape that closes the menu would otherwise be the red key. */
  function keepFromPhone(event: KeyboardEvent) {
    if (menu.current?.matches(":popover-open")) event.stopPropagation();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only holds back the keys of its buttons
    <div class="file-menu" onKeyDown={keepFromPhone}>
      <button type="button" class="button" popovertarget="file-menu">
        {isBusy ? "Working…" : "Export…"}
      </button>
      <div id="file-menu" popover="auto" ref={menu}>
        {Object.entries(exports).map(([label, work]) => (
          <button
            type="button"
            key={label}
            disabled={isBusy || !inspector.liveStatus.value}
            onClick={() => attempt("The export failed", work)}
          >
            {label}
          </button>
        ))}
        <hr />
        <button type="button" onClick={() => picker.current?.click()}>
          Open a recording…
        </button>
        <input type="file" accept=".json" hidden ref={picker} onChange={open} />
      </div>
    </div>
  );
}

async function toPng({ width, height, rgba }: Frame): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
