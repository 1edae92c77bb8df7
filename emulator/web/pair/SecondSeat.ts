import { computed, signal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import { type HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import type { TouchInput } from "../input/touchScreen.ts";
import type { Frame } from "../phone/protocol.ts";
import type { RemotePhone } from "../phone/RemotePhone.ts";
import type { Seat } from "../play/Seat.ts";
import { Effects } from "../skin/Effects.ts";
import type { SettingsStore } from "../storage/SettingsStore.ts";
import type { PairHost } from "./PairHost.ts";
import type { Identity, SecondStatus } from "./protocol.ts";

/** The second phone, as the page has it. `identities` are those of both phones. */
export class SecondSeat implements Seat {
  readonly game = signal({ name: "" });
  readonly frame = signal<Frame | undefined>(undefined);
  readonly status = signal<SecondStatus>({ isAway: false, isClosed: false });
  readonly isClosed = computed(() => this.status.value.isClosed);
  readonly keys = new HeldKeys((key, isDown) => this.#onKey(key, isDown));
  readonly effects = new Effects();
  readonly settings: SettingsStore;

  constructor(
    readonly profile: Profile,
    name: string,
    readonly identities: readonly Identity[],
    private readonly host: PairHost,
    private readonly phone: RemotePhone,
  ) {
    this.game.value = { name };
    this.settings = host.settings;
  }

  send(input: Input): void {
    this.phone.tell?.send({ ...input, isForOther: true });
  }

  toggleFlip(): void {
    this.send({ type: this.isClosed.value ? "open" : "close" });
  }

  toggleRange(): void {
    this.send({ type: this.status.value.isAway ? "near" : "away" });
  }

  touch(input: TouchInput): void {
    this.send(input);
  }

  #onKey(key: HandsetKey, isDown: boolean): void {
    if (key !== "call" && key !== "end") {
      if (key in this.profile.keys.codes) this.send({ type: isDown ? "keyDown" : "keyUp", key });
    } else if (isDown) {
      if (key === "call" || this.host.onCall.value) this.host.toggleCall();
      else this.send({ type: "end" });
    }
  }
}
