import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Control } from "./Control.ts";
import type { Playback } from "./Playback.ts";
import { PLAYER_EVENTS } from "./playerEvents.ts";

export class VolumeControl extends Control {
  constructor(private readonly playback: Playback) {
    super();
  }

  getLevel(): number {
    return this.playback.level;
  }

  setLevel(level: number): number {
    this.change(Math.max(0, Math.min(100, asInt(level, "VolumeControl.setLevel"))), this.playback.muted);
    return this.playback.level;
  }

  isMuted(): boolean {
    return this.playback.muted;
  }

  setMute(mute: boolean): void {
    this.change(this.playback.level, Boolean(mute));
  }

  private change(level: number, muted: boolean): void {
    const { playback } = this;
    if (level === playback.level && muted === playback.muted) return;
    playback.level = level;
    playback.muted = muted;
    playback.announceVolume();
    if (!playback.isClosed) playback.tell(PLAYER_EVENTS.VOLUME_CHANGED, this);
  }
}

declare({
  java: `interface javax.microedition.media.control.VolumeControl extends Control @api(the media API)
    void setMute(boolean)
    boolean isMuted()
    int setLevel(int)
    int getLevel()`,
});

declare({
  host: VolumeControl,
  java: "private class candybar.media.PhoneVolumeControl implements VolumeControl",
  saved: { version: 1, fields: { playback: "Playback" } },
});
