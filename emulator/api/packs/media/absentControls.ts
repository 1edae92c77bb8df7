// No player has these controls, as on a phone with no camera, microphone or video. A MIDlet that names them still runs.

import { declare } from "../../../jvm/declarations/ApiClass.ts";

const interfaceOf = (heading: string) => `interface javax.microedition.media.control.${heading} @api(jsr135)`;

declare({
  host: { USE_GUI_PRIMITIVE: 0 },
  java: `${interfaceOf("GUIControl extends Control")}
    Object initDisplayMode(int, Object)`,
});

declare({
  host: { USE_DIRECT_VIDEO: 1 },
  java: `${interfaceOf("VideoControl extends GUIControl")}
    Object initDisplayMode(int, Object)
    void setDisplayLocation(int, int)
    int getDisplayX()
    int getDisplayY()
    void setVisible(boolean)
    void setDisplaySize(int, int) throws MediaException
    void setDisplayFullScreen(boolean) throws MediaException
    int getSourceWidth()
    int getSourceHeight()
    int getDisplayWidth()
    int getDisplayHeight()
    byte[] getSnapshot(String) throws MediaException`,
});

declare({
  java: `${interfaceOf("RecordControl extends Control")}
    void setRecordStream(OutputStream)
    void setRecordLocation(String) throws IOException, MediaException
    String getContentType()
    void startRecord()
    void stopRecord()
    void commit() throws IOException
    int setRecordSizeLimit(int) throws MediaException
    void reset() throws IOException`,
});

declare({
  java: `${interfaceOf("FramePositioningControl extends Control")}
    int seek(int)
    int skip(int)
    long mapFrameToTime(int)
    int mapTimeToFrame(long)`,
});

declare({
  host: { AUTHOR_KEY: "author", COPYRIGHT_KEY: "copyright", DATE_KEY: "date", TITLE_KEY: "title" },
  java: `${interfaceOf("MetaDataControl extends Control")}
    String[] getKeys()
    String getKeyValue(String)`,
});

declare({
  host: { RESET: 0x7fff_ffff_ffff_ffffn },
  java: `${interfaceOf("StopTimeControl extends Control")}
    static final long RESET
    void setStopTime(long)
    long getStopTime()`,
});
