import { signal } from "@preact/signals";
import { causeOf } from "../storage/failures.ts";
import { readVersioned } from "../storage/readVersioned.ts";
import { type Control, STORAGE_KEY } from "./Control.ts";
import { DEFAULT_MAPPING, type Device, type Layer, layerOf, type Mapping, overlay } from "./Mapping.ts";

const VERSION = 1;

const read = () => readVersioned(STORAGE_KEY, STORAGE_KEY, VERSION);

/** The player's changes to the controls. Each method takes a game's id, or `undefined` for all games. */
export class MappingStore {
  /** Why changes are not being kept. */
  readonly problem = signal("");
  readonly #stored = signal<Layer>({});

  constructor() {
    this.reload();
  }

  reload(): void {
    this.#attempt(() => {
      this.#stored.value = read();
    });
  }

  mappingFor(game: string | undefined): Mapping {
    return overlay(this.#beneath(game), layerFor(this.#stored.value, game));
  }

  /** `null` leaves the input without a meaning. */
  bind(game: string | undefined, device: Device, input: string, control: Control | null): void {
    // What equals the layer beneath is left out, so that it follows later changes there.
    const change = (this.#beneath(game)[device].get(input) ?? null) === control ? undefined : control;
    this.#change(game, (layer) => ({ ...layer, [device]: { ...layerOf(layer[device]), [input]: change } }));
  }

  setSteering(game: string | undefined, steering: Partial<Pick<Mapping, "directions" | "diagonals">>): void {
    this.#change(game, (layer) => ({ ...layer, ...steering }));
  }

  reset(game: string | undefined, device: Device): void {
    const steering = device === "gamepad" && { directions: undefined, diagonals: undefined };
    this.#change(game, (layer) => ({ ...layer, ...steering, [device]: undefined }));
  }

  #beneath(game: string | undefined): Mapping {
    return game === undefined ? DEFAULT_MAPPING : this.mappingFor(undefined);
  }

  /** Always takes effect. Of the stored text, which another tab may have changed, it touches only that layer. */
  #change(game: string | undefined, edit: (layer: Layer) => Layer): void {
    const edited = (stored: Layer): Layer => {
      const layer = edit(layerFor(stored, game));
      return game === undefined
        ? { ...stored, all: layer }
        : { ...stored, games: { ...layerOf(stored.games), [game]: layer } };
    };
    this.#stored.value = edited(this.#stored.value);
    this.#attempt(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(edited(read()))));
  }

  #attempt(access: () => void): void {
    try {
      access();
      this.problem.value = "";
    } catch (error) {
      this.problem.value = `Changes will last only until you leave: ${causeOf(error)}.`;
    }
  }
}

const layerFor = (stored: Layer, game: string | undefined) =>
  layerOf(game === undefined ? stored.all : layerOf(stored.games)[game]);
