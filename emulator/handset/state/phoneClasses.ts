import { ResultFrame } from "../../api/cldc/lang/Class.ts";
import { Calendar } from "../../api/cldc/util/Calendar.ts";
import { GregorianCalendar } from "../../api/cldc/util/JavaCalendar.ts";
import { RunTask, TimerQueue } from "../../api/cldc/util/TimerQueue.ts";
import { FixedZone } from "../../api/cldc/util/TimeZone.ts";
import { Flush } from "../../api/midp/game/Flush.ts";
import { GameCanvasView } from "../../api/midp/game/GameCanvasView.ts";
import { Scene } from "../../api/midp/game/LayerManager.ts";
import { Sheet } from "../../api/midp/game/Sheet.ts";
import { SpriteState } from "../../api/midp/game/SpriteState.ts";
import { TileGrid } from "../../api/midp/game/TileGrid.ts";
import { Heap } from "../../api/midp/Heap.ts";
import { AlertView } from "../../api/midp/lcdui/screens/AlertView.ts";
import { ChoiceModel } from "../../api/midp/lcdui/screens/ChoiceModel.ts";
import { ChoiceView } from "../../api/midp/lcdui/screens/ChoiceView.ts";
import { CustomView } from "../../api/midp/lcdui/screens/CustomView.ts";
import { MeasureCall, PaintCall, TraverseCall } from "../../api/midp/lcdui/screens/customCalls.ts";
import { DateEditor } from "../../api/midp/lcdui/screens/DateEditor.ts";
import { DateView } from "../../api/midp/lcdui/screens/DateView.ts";
import { FormView } from "../../api/midp/lcdui/screens/FormView.ts";
import { GaugeView } from "../../api/midp/lcdui/screens/GaugeView.ts";
import { ImageView } from "../../api/midp/lcdui/screens/ImageView.ts";
import { ListView, Rows } from "../../api/midp/lcdui/screens/ListView.ts";
import { MultiTap } from "../../api/midp/lcdui/screens/MultiTap.ts";
import { PopupView } from "../../api/midp/lcdui/screens/PopupView.ts";
import { Refresh } from "../../api/midp/lcdui/screens/Refresh.ts";
import { ScreenView } from "../../api/midp/lcdui/screens/ScreenView.ts";
import { SpacerView } from "../../api/midp/lcdui/screens/SpacerView.ts";
import { StringView } from "../../api/midp/lcdui/screens/StringView.ts";
import { SignView } from "../../api/midp/lcdui/screens/signals.ts";
import { TextBoxView, Sheet as TextBoxViewSheet } from "../../api/midp/lcdui/screens/TextBoxView.ts";
import { TextEditor } from "../../api/midp/lcdui/screens/TextEditor.ts";
import { TextEntry } from "../../api/midp/lcdui/screens/TextEntry.ts";
import { TextLines } from "../../api/midp/lcdui/screens/TextLines.ts";
import { TextModel } from "../../api/midp/lcdui/screens/TextModel.ts";
import { TextView } from "../../api/midp/lcdui/screens/TextView.ts";
import { Viewport } from "../../api/midp/lcdui/screens/Viewport.ts";
import { CanvasView } from "../../api/midp/lcdui/system/CanvasView.ts";
import { Coverage } from "../../api/midp/lcdui/system/Coverage.ts";
import { EventLoop } from "../../api/midp/lcdui/system/EventLoop.ts";
import { KeyCodes } from "../../api/midp/lcdui/system/KeyCodes.ts";
import { Keypad } from "../../api/midp/lcdui/system/Keypad.ts";
import { Lcd } from "../../api/midp/lcdui/system/Lcd.ts";
import { Look } from "../../api/midp/lcdui/system/Look.ts";
import { OptionsMenu } from "../../api/midp/lcdui/system/OptionsMenu.ts";
import { Paint, Painter } from "../../api/midp/lcdui/system/Painter.ts";
import { ServiceRepaints } from "../../api/midp/lcdui/system/ServiceRepaints.ts";
import { Stage } from "../../api/midp/lcdui/system/Stage.ts";
import { Touch } from "../../api/midp/lcdui/system/Touch.ts";
import { Memory } from "../../api/midp/Memory.ts";
import { Playback, PlayerUpdate } from "../../api/midp/media/Playback.ts";
import { PlayerEvents, Speaker } from "../../api/midp/media/Speaker.ts";
import { Lifecycle } from "../../api/midp/midlet/Lifecycle.ts";
import { Construct, DestroyApp, Launch, PauseApp, StartApp } from "../../api/midp/midlet/lifecycleCalls.ts";
import { RunningPhone } from "../../api/midp/RunningPhone.ts";
import { OpenStore } from "../../api/midp/rms/OpenStore.ts";
import { RecordIndex } from "../../api/midp/rms/RecordIndex.ts";
import { RecordStores } from "../../api/midp/rms/RecordStores.ts";
import { SuiteStores } from "../../api/midp/rms/SuiteStores.ts";
import { PixelGrid } from "../../api/packs/common/PixelGrid.ts";
import { Tune } from "../../api/packs/common/Tune.ts";
import { Voice } from "../../api/packs/common/Voice.ts";
import { PhoneLights } from "../../api/packs/motorola/FunLight.ts";
import { Pulses } from "../../api/packs/motorola/Vibrator.ts";
import { FullCanvasView } from "../../api/packs/nokia/FullCanvas.ts";
import { Ringtone } from "../../api/packs/nokia/Ringtone.ts";
import { ReportingVoice, SoundState } from "../../api/packs/nokia/Sound.ts";
import { AlphaWash } from "../../api/packs/nokia/translucence.ts";
import { Graphic } from "../../api/packs/siemens/GraphicObject.ts";
import { SpriteGraphic } from "../../api/packs/siemens/Sprite.ts";
import { TiledGraphic } from "../../api/packs/siemens/TiledBackground.ts";
import { HostFrame } from "../../jvm/host/HostFrame.ts";
import { Join, MonitorWait, Sleep, Yield } from "../../jvm/lang/waits.ts";
import { Preempted } from "../../jvm/runtime/cpu.ts";
import { InitialiserFrame, InitialiserWait, NeedClassFrame } from "../../jvm/runtime/initialise.ts";
import { CallFrame, JavaTask } from "../../jvm/runtime/JavaTask.ts";
import { LockWait, ObjectWait } from "../../jvm/runtime/monitors.ts";
import { MethodFrame } from "../../jvm/runtime/SuiteMethod.ts";
import { SynchronizedFrame } from "../../jvm/runtime/synchronize.ts";
import { MethodCall } from "../../kernel/Callback.ts";
import { Clock } from "../../kernel/Clock.ts";
import { EventQueue, RoutedEvent } from "../../kernel/EventQueue.ts";
import { Inquiry } from "../../kernel/Inquiry.ts";
import { Thrown } from "../../kernel/journal.ts";
import { KernelThread } from "../../kernel/KernelThread.ts";
import { Pen } from "../../raster/Pen.ts";
import { Surface } from "../../raster/Surface.ts";

/**
 * The machinery of a phone: every class that Java has no name for, and whose objects can outlive a slice. These names and
 * their classes' fields are part of the format of a saved state, so renaming one takes a migration.
 */
export const PHONE_CLASSES = {
  // cldc
  ...{ MonitorWait, Yield, Sleep, Join, Calendar, FixedZone, TimerQueue, RunTask },
  // jvm
  ...{ ResultFrame, GregorianCalendar, CallFrame, JavaTask, MethodFrame, Preempted, NeedClassFrame },
  ...{ InitialiserFrame, InitialiserWait, LockWait, ObjectWait, SynchronizedFrame },
  ...{ HostFrame, Inquiry, Thrown },
  // kernel
  ...{ MethodCall, Clock, EventQueue, RoutedEvent, KernelThread },
  // midp
  ...{ Heap, Memory, RunningPhone },
  // midp/game
  ...{ Flush, GameCanvasView, Scene, Sheet, SpriteState, TileGrid },
  // midp/lcdui/screens
  ...{ AlertView, ChoiceModel, ChoiceView, CustomView, DateEditor, DateView, FormView, GaugeView, ImageView },
  ...{ ListView, Rows, MultiTap, PopupView, Refresh, ScreenView, SpacerView, StringView, TextBoxView },
  ...{ TextBoxViewSheet, TextEditor, TextEntry, TextLines, TextModel, TextView, Viewport, MeasureCall },
  ...{ TraverseCall, PaintCall, SignView },
  // midp/lcdui/system
  ...{ CanvasView, Coverage, EventLoop, KeyCodes, Keypad, Lcd, Look, OptionsMenu, Painter, Paint },
  ...{ ServiceRepaints, Stage, Touch },
  // midp/media
  ...{ Playback, PlayerUpdate, PlayerEvents, Speaker },
  // midp/midlet
  ...{ Lifecycle, Launch, Construct, StartApp, PauseApp, DestroyApp },
  // midp/rms
  ...{ OpenStore, RecordIndex, RecordStores, SuiteStores },
  // raster
  ...{ Pen, Surface },
  // vendor
  ...{ PixelGrid, Tune, Voice, PhoneLights, Pulses, FullCanvasView, Ringtone, SoundState, ReportingVoice },
  ...{ AlphaWash, Graphic, SpriteGraphic, TiledGraphic },
};
