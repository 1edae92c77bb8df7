import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { once } from "../../../kernel/journal.ts";
import { Service } from "../../../kernel/Service.ts";
import { decodeText, encodeText, findCharset } from "../../cldc/io/charsets.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import type { OutputStream } from "../../cldc/io/OutputStream.ts";
import { Phone } from "../../midp/Phone.ts";
import { requirePermission } from "../../midp/security/Prompt.ts";
import { PIMException } from "./exceptions.ts";
import { KIND_NAMES, KINDS, type Kind } from "./fields.ts";
import { ITEM_CLASSES, type Item } from "./Item.ts";
import { LIST_CLASSES, type List } from "./List.ts";
import { formatItem, formatsOf, parseItems } from "./serial.ts";

const MAX_ENTRY_BYTES = 2 ** 20;
const LINE_FEED = 10;

export class PIM {
  static readonly CONTACT_LIST = 1;
  static readonly EVENT_LIST = 2;
  static readonly TODO_LIST = 3;
  static readonly READ_ONLY = 1;
  static readonly WRITE_ONLY = 2;
  static readonly READ_WRITE = 3;

  static getInstance(): PIM {
    return INSTANCE.current();
  }

  openPIMList(pimListType: number, mode: number, name?: string): List {
    const kind = kindOf(pimListType);
    if (mode < PIM.READ_ONLY || mode > PIM.READ_WRITE) throw new IllegalArgumentException(`${mode} is not a mode`);
    if (name !== undefined && notNull(name, "the name") !== KINDS[kind].listName) {
      throw new PIMException(`there is no list ${name}`, PIMException.LIST_NOT_ACCESSIBLE);
    }
    requirePermission(mode === PIM.READ_ONLY ? "read-pim" : "edit-pim");
    return new LIST_CLASSES[kind](kind, mode);
  }

  listPIMLists(pimListType: number): string[] {
    return [KINDS[kindOf(pimListType)].listName];
  }

  supportedSerialFormats(pimListType: number): string[] {
    return formatsOf(kindOf(pimListType));
  }

  fromSerialFormat(is: InputStream, enc: string | null): Item[] {
    notNull(is, "the stream");
    const charset = findCharset(enc ?? "UTF-8");
    const bytes = onStream(() => readEntry(is, charset.startsWith("UTF-16") ? 2 : 1));
    const contents = parseItems(decodeText(bytes, charset), Phone.current().utcOffset);
    if (contents.length === 0) throw new PIMException("the stream has no whole vCard or vCalendar entry");
    return contents.map((content) => new ITEM_CLASSES[content.kind](content, null));
  }

  toSerialFormat(item: Item, os: OutputStream, enc: string | null, dataFormat: string): void {
    const { content } = notNull(item, "the item");
    notNull(os, "the stream");
    if (!formatsOf(content.kind).includes(notNull(dataFormat, "the format"))) {
      throw new IllegalArgumentException(`${dataFormat} is not a format for this item`);
    }
    const bytes = once(() => encodeText(formatItem(content, dataFormat), enc ?? "UTF-8"));
    onStream(() => os.write(bytes, 0, bytes.length));
    onStream(() => os.flush());
  }
}

const INSTANCE = new Service(() => new PIM(), { id: "pim", type: "javax.microedition.pim.PIM" });

function kindOf(pimListType: number): Kind {
  const kind = KIND_NAMES[pimListType - 1];
  if (!kind) throw new IllegalArgumentException(`${pimListType} is not a type of list`);
  return kind;
}

function onStream<Result>(step: () => Result): Result {
  try {
    return once(step);
  } catch (error) {
    throw error instanceof IOException ? new PIMException(error.message) : error;
  }
}

/** A byte at a time, since the stream must be left just after the entry. */
function readEntry(stream: InputStream, bytesPerLetter: number): Uint8Array {
  const bytes: number[] = [];
  let line = "";
  for (let depth = 0, isOver = false; !isOver || bytes.length % bytesPerLetter > 0; ) {
    const byte = once(() => stream.read());
    if (byte < 0) break;
    if (bytes.push(byte) > MAX_ENTRY_BYTES) throw new PIMException(`an entry has at most ${MAX_ENTRY_BYTES} bytes`);
    if (byte > 32 && byte < 127) line += String.fromCharCode(byte);
    if (byte !== LINE_FEED) continue;
    const [, word] = /^(BEGIN|END):(?:VCARD|VCALENDAR)$/.exec(line.toUpperCase()) ?? [];
    if (word === "BEGIN") depth++;
    isOver = word === "END" && --depth <= 0;
    line = "";
  }
  return Uint8Array.from(bytes);
}

declare({
  host: PIM,
  java: `class javax.microedition.pim.PIM @api(jsr75)
    static PIM getInstance()
    PIMList openPIMList(int, int) throws PIMException @waits
    PIMList openPIMList(int, int, String) throws PIMException @waits
    String[] listPIMLists(int)
    String[] supportedSerialFormats(int)
    PIMItem[] fromSerialFormat(InputStream, String) throws PIMException, UnsupportedEncodingException @waits
    void toSerialFormat(PIMItem, OutputStream, String, String) throws PIMException, UnsupportedEncodingException @waits`,
});
