import { Manager } from "../../../api/midp/media/Manager.ts";
import { MediaException } from "../../../api/midp/media/MediaException.ts";
import { Player } from "../../../api/midp/media/Player.ts";
import { PlayerListener } from "../../../api/midp/media/PlayerListener.ts";
import { ToneControl } from "../../../api/midp/media/ToneControl.ts";
import { VolumeControl } from "../../../api/midp/media/VolumeControl.ts";
import { constantsOf, type HostTable } from "../../host/HostTable.ts";
import { toLong } from "../../runtime/longs.ts";
import { LongBox } from "../lang/boxes.ts";
import { throwableTable } from "../lang/throwables.ts";
import { onTime } from "./pace.ts";

export const MEDIA: readonly HostTable[] = [
  {
    name: "javax/microedition/media/Manager",
    host: Manager,
    api: "the media API",
    members: [
      "static String[] getSupportedContentTypes(String)",
      "static String[] getSupportedProtocols(String)",
      "static Player createPlayer(String)",
      "static Player createPlayer(InputStream, String)",
      "static void playTone(int, int, int)",
    ],
  },
  {
    name: "javax/microedition/media/Controllable",
    isInterface: true,
    api: "the media API",
    members: ["Control[] getControls()", "Control getControl(String)"],
  },
  {
    name: "javax/microedition/media/Player",
    host: Player,
    fields: ["static long TIME_UNKNOWN"],
    isInterface: true,
    implements: ["Controllable"],
    api: "the media API",
    members: [
      "void realize()",
      "void prefetch()",
      "void deallocate()",
      "void close()",
      "long getDuration()",
      "String getContentType()",
      "void setLoopCount(int)",
      "void addPlayerListener(PlayerListener)",
      "void removePlayerListener(PlayerListener)",
    ],
    natives: {
      "void start()": onTime(Player.prototype.start),
      "void stop()": onTime(Player.prototype.stop),
      "long setMediaTime(long)": onTime(Player.prototype.setMediaTime),
      "long getMediaTime()": onTime(Player.prototype.getMediaTime),
      "int getState()": onTime(Player.prototype.getState),
    },
  },
  {
    name: "javax/microedition/media/PlayerListener",
    host: PlayerListener,
    isInterface: true,
    api: "the media API",
    callbacks: ["void playerUpdate(Player, String, Object)"],
    adapters: {
      "void playerUpdate(Player, String, Object)": (player, event, data) => {
        return [player, event, typeof data === "number" ? new LongBox(toLong(data)) : data];
      },
    },
  },
  { name: "javax/microedition/media/Control", isInterface: true, api: "the media API" },
  {
    name: "javax/microedition/media/control/ToneControl",
    host: ToneControl,
    fields: constantsOf("byte", ToneControl),
    isInterface: true,
    implements: ["Control"],
    api: "the media API",
    members: ["void setSequence(byte[])"],
  },
  {
    name: "javax/microedition/media/control/VolumeControl",
    isInterface: true,
    implements: ["Control"],
    api: "the media API",
    members: ["void setMute(boolean)", "boolean isMuted()", "int setLevel(int)", "int getLevel()"],
  },
  // Java knows these as interfaces, and every object needs a class.
  { name: "candybar/media/PhonePlayer", host: Player, implements: ["javax/microedition/media/Player"] },
  {
    name: "candybar/media/PhoneToneControl",
    host: ToneControl,
    implements: ["javax/microedition/media/control/ToneControl"],
  },
  {
    name: "candybar/media/PhoneVolumeControl",
    host: VolumeControl,
    implements: ["javax/microedition/media/control/VolumeControl"],
  },
  throwableTable(MediaException),
];
