import { PRIVATE_FOLDER } from "../card/names.ts";

interface WithRoots {
  readonly roots?: readonly string[];
}

/** Sun's emulator had this one, so MIDlets know it. */
const PLAIN_ROOTS = ["root1/"];

/** Each is a name for the one card. */
export const rootsOf = ({ roots }: WithRoots): readonly string[] => roots ?? PLAIN_ROOTS;

const FOLDERS = {
  photos: "Images",
  graphics: "Graphics",
  videos: "Videos",
  music: "Music",
  tones: "Tones",
  recordings: "Recordings",
  private: PRIVATE_FOLDER,
};

/** The system properties of JSR 75, and those that Nokia added and others took up. */
export function fileProperties(device: WithRoots): Record<string, string> {
  const roots = rootsOf(device);
  const folders = Object.entries(FOLDERS).flatMap(([key, name]) => [
    [`fileconn.dir.${key}`, `file:///${roots[0]}${name}/`],
    [`fileconn.dir.${key}.name`, name],
  ]);
  return {
    "microedition.io.file.FileConnection.version": "1.0",
    "microedition.pim.version": "1.0",
    "file.separator": "/",
    "fileconn.dir.memorycard": `file:///${roots.at(-1)}`,
    "fileconn.dir.memorycard.name": "Memory card",
    "fileconn.dir.roots.names": roots
      .map((_, at) => (at === 0 && roots.length > 1 ? "Phone memory" : "Memory card"))
      .join(";"),
    ...Object.fromEntries(folders),
  };
}
