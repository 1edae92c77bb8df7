/** What a synthesiser is told, in MIDI's bytes, and when. */
export interface TimedMessage {
  seconds: number;
  message: number[];
}
