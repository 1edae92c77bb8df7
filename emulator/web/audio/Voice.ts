const FADE_SECONDS = 0.004;
const PIECES_AHEAD = 8;

/** One pass of one clip: pieces of sound laid end to end on the audio clock. */
export class Voice {
  readonly #gain: GainNode;
  readonly #sources = new Set<AudioBufferSourceNode>();
  #isStopped = false;
  #wake = () => {};

  /**
   * `due` is when the first piece begins, by the audio clock. It is in the past for a clip that is joined midway. A first
   * piece that is no more than `grace` seconds late plays from its start.
   */
  constructor(
    private readonly output: AudioNode,
    private due: number,
    private readonly grace: number,
    volume: number,
  ) {
    this.#gain = new GainNode(output.context, { gain: volume / 100 });
    this.#gain.connect(output);
  }

  /** Resolves when the last piece has been heard, or after `stop`. */
  async play(pieces: AsyncIterable<AudioBuffer>): Promise<void> {
    let isFirst = true;
    try {
      for await (const piece of pieces) {
        if (this.#isStopped) break;
        const { currentTime, sampleRate } = this.output.context;
        const start = currentTime - this.due <= this.grace ? currentTime + LEAD_SECONDS : this.due;
        // Pieces join without a click only on whole frames.
        if (isFirst) this.due = Math.ceil(start * sampleRate) / sampleRate;
        isFirst = false;
        this.#schedule(piece);
        await this.#drainTo(PIECES_AHEAD - 1);
      }
      await this.#drainTo(0);
    } finally {
      this.stop();
      await this.#drainTo(0);
      this.#gain.disconnect();
    }
  }

  setVolume(volume: number): void {
    if (!this.#isStopped) this.#gain.gain.setTargetAtTime(volume / 100, this.output.context.currentTime, FADE_SECONDS);
  }

  stop(): void {
    if (this.#isStopped) return;
    this.setVolume(0);
    this.#isStopped = true;
    for (const source of this.#sources) source.stop(this.output.context.currentTime + 5 * FADE_SECONDS);
  }

  #schedule(buffer: AudioBuffer): void {
    const { context } = this.output;
    const missed = Math.max(0, context.currentTime - this.due);
    if (missed < buffer.duration) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.onended = () => {
        source.disconnect();
        this.#sources.delete(source);
        this.#wake();
      };
      source.connect(this.#gain);
      source.start(this.due + missed, missed);
      this.#sources.add(source);
    }
    this.due += buffer.duration;
  }

  async #drainTo(count: number): Promise<void> {
    while (this.#sources.size > count) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}

/** The audio thread is a little ahead of `currentTime`, and a first piece that slipped would overlap the second. */
const LEAD_SECONDS = 0.012;
