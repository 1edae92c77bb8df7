import { toBase64 } from "@exodus/bytes/base64.js";
import { signal } from "@preact/signals";
import type { CardEdit } from "../../handset/session/OutsideInput.ts";
import { bytesOf, countOf } from "../backup/wording.ts";
import { download } from "../shell/download.ts";
import type { SheetNews } from "../shell/Sheet.tsx";
import type { CardAnswer, CardRequest, CardRow } from "./protocol.ts";

const isWithin = ({ path }: CardRow, folder: readonly string[]) => folder.every((name, at) => path[at] === name);

/** The state of the memory card's dialog. */
export class CardBrowser {
  readonly card = signal<CardAnswer | undefined>(undefined);
  readonly folder = signal<readonly string[]>([]);
  readonly news = signal<SheetNews>({ status: "", problems: [] });
  readonly isBusy = signal(false);

  constructor(private readonly ask: (request: CardRequest) => Promise<CardAnswer>) {}

  /** Those of the open folder, with its folders first. */
  get rows(): CardRow[] {
    return this.childrenOf(this.folder.value).sort((a, b) => Number(b.isFolder) - Number(a.isFolder));
  }

  childrenOf(folder: readonly string[]): CardRow[] {
    return this.card.value?.rows.filter((row) => row.path.length === folder.length + 1 && isWithin(row, folder)) ?? [];
  }

  open(folder: readonly string[]): void {
    this.folder.value = folder;
  }

  list(): Promise<void> {
    return this.#request("", () => ({}));
  }

  add(files: readonly File[]): Promise<void> {
    return this.#request(`Added ${countOf(files.length, "file")}.`, async () => {
      const most = this.card.value?.totalBytes ?? 0;
      const size = files.reduce((sum, file) => sum + file.size, 0);
      if (size > most) throw new Error(`That is ${bytesOf(size)}, and the card holds ${bytesOf(most)}.`);
      const put = async (file: File): Promise<CardEdit> => {
        const data = toBase64(new Uint8Array(await file.arrayBuffer()));
        return { type: "putFile", path: this.#pathOf(file.name), data };
      };
      return { edits: await Promise.all(files.map(put)) };
    });
  }

  makeFolder(name: string): Promise<void> {
    return this.#request(`Made ${name}.`, () => ({ edits: [{ type: "putFile", path: this.#pathOf(name) }] }));
  }

  /** The empty path is the whole card. */
  delete(path: readonly string[]): Promise<void> {
    if (path.length === 0) this.folder.value = [];
    const status = path.length === 0 ? "The card is empty." : `Deleted ${path.at(-1)}.`;
    return this.#request(status, () => ({ edits: [{ type: "deleteFile", path: path.join("/") }] }));
  }

  async save({ path }: CardRow): Promise<void> {
    await this.#request("", () => ({ read: path.join("/") }));
    const bytes = this.card.value?.bytes;
    if (bytes && this.news.value.problems.length === 0) download(path.at(-1) ?? "", bytes);
  }

  revoke({ key, name }: CardAnswer["grants"][number]): Promise<void> {
    return this.#request(`${name} will ask again.`, () => ({ revoke: key }));
  }

  #pathOf(name: string): string {
    return [...this.folder.value, name].join("/");
  }

  async #request(status: string, make: () => CardRequest | Promise<CardRequest>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    try {
      const card = await this.ask(await make());
      this.card.value = card;
      this.news.value = { status: card.problems.length > 0 ? "" : status, problems: card.problems };
    } catch (error) {
      this.news.value = { status: "", problems: [(error as Error).message] };
    }
    this.isBusy.value = false;
  }
}
