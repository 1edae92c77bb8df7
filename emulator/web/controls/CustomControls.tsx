import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { type Holder, isDialogOpen } from "../input/keyboard.ts";
import { News } from "../play/News.ts";
import { type Control, SECOND_PAD, STORAGE_KEY } from "./Control.ts";
import { ControlsDialog } from "./ControlsDialog.tsx";
import type { ControlsHost } from "./ControlsHost.ts";
import { Gamepads } from "./Gamepads.ts";
import type { LegendRow } from "./keyLegend.ts";
import type { Mapping } from "./Mapping.ts";
import { MappingStore } from "./MappingStore.ts";
import { padLegendOf } from "./padLegend.ts";
import { steer } from "./steer.ts";

interface BasicControls extends Holder<Control> {
  readonly isEditing: Signal<boolean>;
  isUsable(control: Control): boolean;
}

/** Everything beyond the default keyboard, which the first load leaves out: stored keys, gamepads and their dialog. */
export class CustomControls {
  readonly news = new News();
  readonly mapping: ReadonlySignal<Mapping>;
  readonly #store = new MappingStore();
  readonly #gamepads: Gamepads;

  constructor(
    private readonly player: ControlsHost,
    private readonly controls: BasicControls,
  ) {
    this.mapping = computed(() => this.#store.mappingFor(player.game.value?.id));
    const host = {
      holder: controls,
      controlsOf: (inputs: readonly string[]) => steer(inputs, this.mapping.value, this.#isUsable),
      isHeeded: () => document.hasFocus() && !isDialogOpen(),
      onGesture: () => player.speaker.unlock(),
    };
    const isForSecond = (index: number) => index === 1 && player.pairedKeys !== undefined;
    this.#gamepads = new Gamepads({
      ...host,
      pick: (pads) => pads.filter((_, index) => !isForSecond(index)),
      tell: (news) => this.news.tell(news),
    });
    new Gamepads({
      ...host,
      source: SECOND_PAD,
      pick: (pads) => pads.filter((_, index) => isForSecond(index)),
      tell() {},
    });
    // The button that chose a game may mean something else in it.
    player.game.subscribe(() => this.#gamepads.letGo());
    addEventListener("storage", ({ key }) => key === STORAGE_KEY && this.#store.reload());
  }

  /** `undefined` without a gamepad. */
  get padLegend(): LegendRow[] | undefined {
    return this.#gamepads.count.value > 0 ? padLegendOf(this.mapping.value, this.#isUsable) : undefined;
  }

  dialog(): ComponentChild {
    const { game } = this.player;
    const close = () => {
      this.controls.isEditing.value = false;
    };
    return <ControlsDialog store={this.#store} gamepads={this.#gamepads} game={game.value} onClose={close} />;
  }

  readonly #isUsable = (control: Control) => this.controls.isUsable(control);
}
