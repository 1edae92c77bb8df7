import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Messages } from "../messages/Messages.ts";
import { MessagesDialog } from "../messages/MessagesDialog.tsx";
import { StandbySign } from "../messages/StandbySign.tsx";
import { AddPhoneDialog } from "../pair/AddPhoneDialog.tsx";
import { Pair } from "../pair/Pair.ts";
import type { PairHost } from "../pair/PairHost.ts";
import { PairStage } from "../pair/PairStage.tsx";
import type { SecondSeat } from "../pair/SecondSeat.ts";
import type { Waiting } from "../phone/protocol.ts";
import type { RemotePhone } from "../phone/RemotePhone.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Connections } from "./Connections.ts";
import "./connections.css";

class OpenConnections implements Connections {
  readonly messages = new Messages();
  readonly pair: Pair;
  /** The optional APIs that the running JAR names. */
  readonly packs = signal<readonly string[] | undefined>(undefined);
  readonly waiting = signal<Waiting | undefined>(undefined);
  readonly panel = <Panel connections={this} />;
  readonly signs = <Signs connections={this} />;

  constructor(
    readonly host: PairHost,
    readonly phone: RemotePhone,
  ) {
    this.pair = new Pair(host, phone, (event) => this.messages.note(event, true));
    // A game that sends and then quits leaves its outbox to be read in the menu.
    host.game.subscribe((game) => game && this.messages.reset());
  }

  get pairedKeys() {
    return this.pair.keys;
  }

  pairStage(zoomed: boolean) {
    const second = this.pair.second.value;
    if (!second) return undefined;
    const signs = [
      <FirstStandby key="first" connections={this} />,
      <SecondStandby key="second" connections={this} second={second} />,
    ];
    return <PairStage pair={this.pair} second={second} zoomed={zoomed} signs={signs} />;
  }

  reset(): void {
    this.pair.reset();
    this.packs.value = this.waiting.value = undefined;
  }

  hush = () => this.pair.hush();
  jarStarted: Connections["jarStarted"] = (packs) => (this.packs.value = packs);
  wait: Connections["wait"] = (waiting) => (this.waiting.value = waiting);
  noteMessage: Connections["noteMessage"] = (event) => this.messages.note(event, false);
  hearSecond: Connections["hearSecond"] = (news) => this.pair.hear(news);
}

export const openConnections = (host: PairHost, phone: RemotePhone): Connections => new OpenConnections(host, phone);

interface Props {
  connections: OpenConnections;
}

function Action({
  look = "button",
  onClick,
  children,
}: {
  look?: string;
  onClick(): unknown;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={look} onMouseDown={keepFocus} onClick={onClick}>
      {children}
    </button>
  );
}

function Panel({ connections: { host, pair, messages, packs } }: Props) {
  const second = pair.second.value;
  const sent = messages.outbox.value.length;
  if (!packs.value && sent === 0) return null;
  const [usesRadio, usesMessages] = ["jsr82", "jsr120"].map((api) => packs.value?.includes(api));
  const uses = [usesRadio && "Bluetooth", usesMessages && "messages"].filter(Boolean).join(" and ");
  return (
    <section class="connections" aria-label="Connections">
      {uses && !second && <p class="jar-notes">This game uses {uses}, so it may play with a second phone.</p>}
      <div>
        {packs.value && !second && (
          <Action look={uses ? "button" : "link"} onClick={() => (host.isChoosingSecond.value = true)}>
            Add a second phone
          </Action>
        )}
        {second && (
          <>
            <Action onClick={() => second.toggleRange()}>
              {second.status.value.isAway ? "Walk back in range" : "Walk out of range"}
            </Action>
            <Action onClick={() => pair.remove()}>Remove second phone</Action>
          </>
        )}
        {(usesMessages || sent > 0) && (
          <Action onClick={() => messages.open()}>Messages{sent > 0 && ` (${sent})`}…</Action>
        )}
      </div>
    </section>
  );
}

function Signs({ connections }: Props) {
  const { host, pair, messages, phone } = connections;
  const unseen = messages.unseen.value;
  const isPair = pair.second.value !== undefined;
  const isOnStage = pair.isOnStage.value;
  return (
    <>
      {!isOnStage && <FirstStandby connections={connections} />}
      {unseen && (
        <section class="connection-sign sent" aria-label="Message sent">
          <strong role="status">
            The game tried to send a message to <bdi>{unseen.address}</bdi>
          </strong>
          <p>It went nowhere, and cost nothing.</p>
          <Action onClick={() => messages.open()}>Show the outbox</Action>
          <Action onClick={() => (messages.unseen.value = undefined)}>Dismiss</Action>
        </section>
      )}
      {host.isChoosingSecond.value && <AddPhoneDialog pair={pair} />}
      {messages.isOpen.value && (
        <MessagesDialog
          messages={messages}
          isPair={isPair}
          send={host.game.value && ((input) => phone.tell?.send(input))}
        />
      )}
    </>
  );
}

function FirstStandby({ connections: { host, messages, phone, waiting } }: Props) {
  if (!waiting.value || !host.game.value) return null;
  return (
    <StandbySign game={host.game.value.name} waiting={waiting.value}>
      <Action look="button primary" onClick={() => phone.tell?.leave()}>
        Leave to the menu
      </Action>
      {waiting.value.boxes.length > 0 && <Action onClick={() => messages.open()}>Send a message…</Action>}
    </StandbySign>
  );
}

function SecondStandby({ connections: { pair, messages }, second }: Props & { second: SecondSeat }) {
  const { waiting } = second.status.value;
  if (!waiting) return null;
  return (
    <StandbySign game={second.game.value.name} waiting={waiting}>
      <Action look="button primary" onClick={() => pair.restart()}>
        Start it again
      </Action>
      {waiting.boxes.length > 0 && <Action onClick={() => messages.open()}>Send a message…</Action>}
    </StandbySign>
  );
}
