import type { Handset } from "../handset/Handset.ts";

/** A run that is past the title screen has run this much more code than one with no keys, or this share of all. */
const PAST_TITLE = { growth: 1.35, share: 0.5 };

/** The code that a run of a JAR has been through. */
export class Reach {
  constructor(
    readonly methods: ReadonlySet<string> = new Set(),
    readonly blocks: ReadonlySet<string> = new Set(),
  ) {}

  /** Since the phone's launch, or since its state was restored. It is empty for a TypeScript MIDlet. */
  static of({ phone }: Handset): Reach {
    const uses = phone.suite.locator?.usedBy(phone) ?? [];
    return new Reach(
      new Set(uses.map(({ id }) => id)),
      new Set(uses.flatMap(({ id, blocks }) => blocks.map((pc) => `${id} ${pc}`))),
    );
  }

  get size(): number {
    return this.blocks.size;
  }

  with({ methods, blocks }: Reach): Reach {
    return new Reach(new Set([...this.methods, ...methods]), new Set([...this.blocks, ...blocks]));
  }

  /** `idle` is that of a run with no keys. */
  isPastTitle(idle: Reach, methodCount: number): boolean {
    return this.size >= PAST_TITLE.growth * idle.size || this.methods.size >= PAST_TITLE.share * methodCount;
  }
}
