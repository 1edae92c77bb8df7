import { effect, signal, untracked } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { Loudspeaker } from "../audio/Loudspeaker.ts";
import type { PairedKeys } from "../controls/ControlsHost.ts";
import type { RemotePhone } from "../phone/RemotePhone.ts";
import type { MessageEvent } from "../play/Connections.ts";
import { explainException } from "../play/explainException.ts";
import { causeOf } from "../storage/failures.ts";
import type { PairHost } from "./PairHost.ts";
import type { PairRequest, SecondNews } from "./protocol.ts";
import { SecondSeat } from "./SecondSeat.ts";

/** The page's side of a second phone. The Worker says when there is one, since a loaded state can bring it or take it away. */
export class Pair {
  readonly second = signal<SecondSeat | undefined>(undefined);
  readonly isSecondFocused = signal(false);
  /** Whether both phones are on show. */
  readonly isOnStage = signal(false);
  readonly #speaker: Loudspeaker;

  constructor(
    readonly host: PairHost,
    private readonly phone: RemotePhone,
    private readonly onMessage: (event: MessageEvent) => void,
  ) {
    this.#speaker = new Loudspeaker(host.settings, host.notices);
    // After a fast-forward it waits to be told the time.
    effect(() => void (this.#isQuiet && untracked(() => this.#quieten())));
    host.isInterrupted.subscribe(() => this.#isQuiet || this.#speaker.resume());
    for (const gesture of ["keydown", "pointerup"])
      addEventListener(gesture, () => this.second.value && this.#speaker.unlock());
  }

  get keys(): PairedKeys | undefined {
    const second = this.second.value;
    return second && { second: second.keys, isSecondFocused: this.isSecondFocused.value };
  }

  async add(game: CatalogEntry, profile: Profile): Promise<void> {
    await this.#attempt("The second phone could not start", async () => {
      const source = await this.host.library.sourceOf(game);
      if (!("jar" in source)) throw new Error("only a JAR can run on it");
      await this.phone.ask?.pair({ type: "add", source, profile });
    });
  }

  restart(): void {
    this.#request("The second phone could not start", { type: "restart" });
  }

  remove(): void {
    this.#request("The second phone could not be removed", { type: "remove" });
  }

  /** Gives that phone the keyboard. A key that is down stays with the phone that it was pressed on. */
  focus(isSecond: boolean): void {
    if (isSecond === this.isSecondFocused.value) return;
    this.isSecondFocused.value = isSecond;
    // It is refused only if the game has ended.
    this.phone.ask?.pair({ type: "focus", isSecond }).catch(() => {});
  }

  hush(): void {
    this.#speaker.silence();
    this.second.value?.effects.stop();
  }

  hear(news: SecondNews): void {
    const second = this.second.value;
    if (news.type === "left") {
      this.hush();
      this.focus(false);
      this.second.value = undefined;
    } else if (news.type === "joined") {
      this.hush();
      if (!this.#isQuiet) this.#speaker.resume();
      if (navigator.userActivation?.hasBeenActive) this.#speaker.unlock();
      this.second.value = new SecondSeat(news.profile, news.game, news.identities, this.host, this.phone);
    } else if (news.type === "slowed") {
      if (!this.#isQuiet) this.#speaker.resume(news.time);
    } else if (!second) return;
    else if (news.type === "frame") second.frame.value = news.frame;
    else if (news.type === "status") second.status.value = news.status;
    else for (const event of news.events) this.#onTrace(second, event);
  }

  /** For a new run, which has no second phone. */
  reset(): void {
    this.isSecondFocused.value = false;
    this.hear({ type: "left" });
    this.host.isChoosingSecond.value = false;
  }

  get #isQuiet(): boolean {
    return this.host.isFast.value || this.host.isInterrupted.value;
  }

  #quieten(): void {
    this.#speaker.suspend();
    this.second.value?.effects.stop();
  }

  #onTrace(second: SecondSeat, event: TraceEvent): void {
    const { notices, links, isInterrupted } = this.host;
    if (!isInterrupted.value) second.effects.follow(event);
    this.#speaker.follow(event);
    if (event.type === "exception") {
      const { title, detail, stack } = explainException(event, true);
      notices.add(`Second phone: ${title}`, detail, stack);
    } else if (event.type === "message") this.onMessage(event);
    else if (event.type === "platform-request") links.ask(event.url);
    else if (event.type === "stdout") console.log(`[second phone] ${event.text}`);
  }

  #request(failure: string, request: PairRequest): void {
    void this.#attempt(failure, async () => this.phone.ask?.pair(request));
  }

  #attempt(failure: string, action: () => Promise<void>): Promise<void> {
    return action().catch((error) => this.host.notices.add(failure, `The cause: ${causeOf(error)}.`));
  }
}
