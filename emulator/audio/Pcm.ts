/** Sound as samples from -1 to 1, in one array for each channel. */
export interface Pcm {
  sampleRate: number;
  channels: Float32Array[];
}
