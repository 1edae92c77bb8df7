import { BadInput } from "../../../kernel/BadInput.ts";
import { type Found, nameOf } from "../Found.ts";
import { describeLoneJad, type Pair, pairFiles } from "../pairFiles.ts";
import { MOST_FILES, MOST_INNER_ZIP_BYTES, MOST_NESTING, mostUnpackedFrom, TOO_MANY_FILES } from "./limits.ts";
import { listZip } from "./listZip.ts";
import type { Skip, Skipped } from "./Report.ts";

const JUNK = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

type Kind = "game" | "zip" | "other-archive" | "other" | "junk";

/** A file that was given by itself is taken for a game whatever it is called, and judged by its contents later. */
function kindOf({ path }: Found): Kind {
  if (JUNK.test(path)) return "junk";
  if (/\.zip$/i.test(path)) return "zip";
  if (/\.(rar|7z|tar|tgz|gz|xz|bz2)$/i.test(path)) return "other-archive";
  return /\.(ja[rd]|midlet)$/i.test(path) || !path.includes("/") ? "game" : "other";
}

/** What an archive on the disk may still unpack to, with those inside it. */
interface Allowance {
  bytes: number;
}

/** One search for games, through folders and archives. An archive is opened only when its turn comes. */
export class Search {
  readonly skipped: Skipped[] = [];
  /** Games and archives: those found so far, and those that have been dealt with. */
  total = 0;
  done = 0;
  #files = 0;

  constructor(private readonly signal: AbortSignal) {}

  skip(path: string, why: Skip, detail?: string): void {
    this.skipped.push({ path, why, detail: detail?.replace(/\.?$/, ".") });
  }

  async *gamesIn(files: readonly Found[], depth = 0, allowance?: Allowance): AsyncGenerator<Pair> {
    this.#files += files.length;
    const ofKind = (kind: Kind) => files.filter((file) => kindOf(file) === kind).sort(byPath);
    for (const why of ["junk", "other"] as const) for (const { path } of ofKind(why)) this.skip(path, why);
    for (const { path } of ofKind("other-archive"))
      this.skip(path, "refused", `${nameOf(path)} is not a ZIP archive; unpack it first`);
    const { pairs, loneJads, refusals } = await pairFiles(ofKind("game"), this.signal);
    for (const { path, reason } of refusals) this.skip(path, "refused", reason);
    for (const jad of loneJads) this.skip(jad.path, "lone-jad", describeLoneJad(jad));
    const zips = ofKind("zip");
    this.total += pairs.length + zips.length;

    for (const pair of pairs) {
      if (this.signal.aborted) return;
      yield pair;
      this.done++;
    }
    for (const zip of zips) {
      if (this.signal.aborted) return;
      yield* this.#gamesInZip(zip, depth + 1, allowance ?? { bytes: mostUnpackedFrom(zip.size) });
    }
  }

  async *#gamesInZip(zip: Found, depth: number, allowance: Allowance): AsyncGenerator<Pair> {
    const files = await this.#list(zip, depth, allowance).catch((error: Error) => {
      this.skip(zip.path, "refused", error.message);
      return [];
    });
    if (files === "jar") yield { jar: zip };
    this.done++;
    if (files !== "jar") yield* this.gamesIn(files, depth, allowance);
  }

  /** A browser or a mail program may have renamed a JAR. */
  async #list(zip: Found, depth: number, allowance: Allowance): Promise<Found[] | "jar"> {
    const refuse = (reason: string) => new BadInput(`${nameOf(zip.path)} ${reason}`);
    if (depth > MOST_NESTING) throw refuse(`is inside ${MOST_NESTING} other archives; unpack those first`);
    if (depth > 1 && zip.size > MOST_INNER_ZIP_BYTES)
      throw refuse(`is over the limit of ${MOST_INNER_ZIP_BYTES >> 20} MB for an archive inside another`);
    const files = await listZip(new Blob([(await zip.open()) as BlobPart]), zip.path);
    const wanted = files.filter((file) => ["game", "zip"].includes(kindOf(file)));
    if (files.length === 0) throw refuse("holds no files");
    if (wanted.length === 0 && files.some(({ path }) => path.endsWith(".class"))) return "jar";
    if (this.#files + files.length > MOST_FILES) throw refuse(`would make ${TOO_MANY_FILES} at once`);
    const size = wanted.reduce((sum, file) => sum + file.size, 0);
    if (size > allowance.bytes) throw refuse("unpacks to far more than an archive of games would");
    allowance.bytes -= size;
    return files;
  }
}

const byPath = (a: Found, b: Found) => (a.path < b.path ? -1 : 1);
