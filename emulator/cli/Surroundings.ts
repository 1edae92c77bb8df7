import { CARD } from "../api/midp/card/cards.ts";
import { MemoryStorage, type RecordStorage } from "../api/midp/rms/RecordStorage.ts";
import { type Consent, PERMISSIONS } from "../api/midp/security/Permissions.ts";
import { DEFAULT_EPOCH } from "../handset/Handset.ts";
import { brokenConnections, type Gateway } from "../handset/network/Gateway.ts";
import type { CardEdit } from "../handset/session/OutsideInput.ts";
import type { RewindableSession } from "../handset/session/RewindableSession.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { readFolder, writeFolder } from "./cardFolder.ts";
import { fillCard } from "./fillCard.ts";
import { consentTo, gatewayFor, repliesFor } from "./network.ts";
import type { Options, Output } from "./options.ts";
import { plain } from "./table.ts";

export const SURROUNDINGS_OPTIONS = {
  files: { value: "DIR", help: "copy this folder onto the memory card; the folder is only read" },
  "save-files": { value: "DIR", help: "copy the memory card into this folder at the end" },
  "allow-host": { value: "HOST[:PORT]", isList: true, help: "let the MIDlet reach this host by HTTP (repeatable)" },
} as const;

/** The files and the hosts that `run` gives its first phone. */
export class Surroundings {
  readonly consent: Consent | undefined;
  private readonly gateway: Gateway;
  private readonly files: CardEdit[];

  constructor(
    private readonly options: Options<typeof SURROUNDINGS_OPTIONS>,
    replayFile: string | undefined,
    private readonly output: Output,
  ) {
    const needless = (["files", "allow-host"] as const).find((name) => options[name] !== undefined);
    if (needless && replayFile !== undefined) {
      throw new BadInput(`--${needless} contradicts ${replayFile}, which has its own files and replies`);
    }
    this.consent = consentTo(options["allow-host"]);
    this.gateway = gatewayFor(this.consent);
    this.files = options.files === undefined ? [] : readFolder(options.files, this.warn);
  }

  /** Before a launch: the storage, with the files on its card. */
  fill(storage: RecordStorage = new MemoryStorage()): RecordStorage {
    fillCard(storage, DEFAULT_EPOCH, this.files);
    return storage;
  }

  /** After a state has been loaded, which has a card and permissions of its own. */
  meet(session: RewindableSession): void {
    const { phone } = session.handset;
    if (this.consent || PERMISSIONS.peek(phone)) {
      session.receive({ type: "consent", consent: this.consent ?? { asks: false, granted: [] } });
    }
    for (const input of [...this.files, ...brokenConnections(phone)]) session.receive(input);
  }

  async answerRequests(session: RewindableSession): Promise<void> {
    for (const reply of await repliesFor(this.gateway, session.handset)) session.receive(reply);
  }

  saveFiles({ handset }: RewindableSession): void {
    const folder = this.options["save-files"];
    if (folder !== undefined) writeFolder(CARD.of(handset.phone), folder, this.warn);
  }

  private readonly warn = (message: string) => this.output.err(`warning: ${plain(message)}\n`);
}
