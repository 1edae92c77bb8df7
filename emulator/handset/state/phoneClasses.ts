import { MonitorWait } from "../../cldc/lang/Monitor.ts";
import { Join, Sleep, Yield } from "../../cldc/lang/waits.ts";
import { Calendar } from "../../cldc/util/Calendar.ts";
import { RunTask, TimerQueue } from "../../cldc/util/TimerQueue.ts";
import { FixedZone } from "../../cldc/util/TimeZone.ts";
import { ResultFrame } from "../../jvm/library/lang/Class.ts";
import { GregorianCalendar } from "../../jvm/library/util/Calendar.ts";
import { Preempted } from "../../jvm/runtime/cpu.ts";
import { InitialiserFrame, InitialiserWait, NeedClassFrame } from "../../jvm/runtime/initialise.ts";
import { CallFrame, JavaTask } from "../../jvm/runtime/JavaTask.ts";
import { LockWait, ObjectWait } from "../../jvm/runtime/monitors.ts";
import { MethodFrame } from "../../jvm/runtime/SuiteMethod.ts";
import { SynchronizedFrame } from "../../jvm/runtime/synchronize.ts";
import { MethodCall } from "../../kernel/Callback.ts";
import { Clock } from "../../kernel/Clock.ts";
import { EventQueue, RoutedEvent } from "../../kernel/EventQueue.ts";
import { KernelThread } from "../../kernel/KernelThread.ts";
import { Flush } from "../../midp/game/Flush.ts";
import { GameCanvasView } from "../../midp/game/GameCanvasView.ts";
import { Scene } from "../../midp/game/LayerManager.ts";
import { Sheet } from "../../midp/game/Sheet.ts";
import { SpriteState } from "../../midp/game/SpriteState.ts";
import { TileGrid } from "../../midp/game/TileGrid.ts";
import { Heap } from "../../midp/Heap.ts";
import { AlertView } from "../../midp/lcdui/screens/AlertView.ts";
import { ChoiceModel } from "../../midp/lcdui/screens/ChoiceModel.ts";
import { ChoiceView } from "../../midp/lcdui/screens/ChoiceView.ts";
import { CustomView } from "../../midp/lcdui/screens/CustomView.ts";
import { MeasureCall, PaintCall, TraverseCall } from "../../midp/lcdui/screens/customCalls.ts";
import { DateEditor } from "../../midp/lcdui/screens/DateEditor.ts";
import { DateView } from "../../midp/lcdui/screens/DateView.ts";
import { FormView } from "../../midp/lcdui/screens/FormView.ts";
import { GaugeView } from "../../midp/lcdui/screens/GaugeView.ts";
import { ImageView } from "../../midp/lcdui/screens/ImageView.ts";
import { ListView, Rows } from "../../midp/lcdui/screens/ListView.ts";
import { MultiTap } from "../../midp/lcdui/screens/MultiTap.ts";
import { PopupView } from "../../midp/lcdui/screens/PopupView.ts";
import { Refresh } from "../../midp/lcdui/screens/Refresh.ts";
import { ScreenView } from "../../midp/lcdui/screens/ScreenView.ts";
import { SpacerView } from "../../midp/lcdui/screens/SpacerView.ts";
import { StringView } from "../../midp/lcdui/screens/StringView.ts";
import { SignView } from "../../midp/lcdui/screens/signals.ts";
import { TextBoxView, Sheet as TextBoxViewSheet } from "../../midp/lcdui/screens/TextBoxView.ts";
import { TextEditor } from "../../midp/lcdui/screens/TextEditor.ts";
import { TextEntry } from "../../midp/lcdui/screens/TextEntry.ts";
import { TextLines } from "../../midp/lcdui/screens/TextLines.ts";
import { TextModel } from "../../midp/lcdui/screens/TextModel.ts";
import { TextView } from "../../midp/lcdui/screens/TextView.ts";
import { Viewport } from "../../midp/lcdui/screens/Viewport.ts";
import { CanvasView } from "../../midp/lcdui/system/CanvasView.ts";
import { Coverage } from "../../midp/lcdui/system/Coverage.ts";
import { EventLoop } from "../../midp/lcdui/system/EventLoop.ts";
import { KeyCodes } from "../../midp/lcdui/system/KeyCodes.ts";
import { Keypad } from "../../midp/lcdui/system/Keypad.ts";
import { Lcd } from "../../midp/lcdui/system/Lcd.ts";
import { Look } from "../../midp/lcdui/system/Look.ts";
import { OptionsMenu } from "../../midp/lcdui/system/OptionsMenu.ts";
import { Paint, Painter } from "../../midp/lcdui/system/Painter.ts";
import { ServiceRepaints } from "../../midp/lcdui/system/ServiceRepaints.ts";
import { Stage } from "../../midp/lcdui/system/Stage.ts";
import { Touch } from "../../midp/lcdui/system/Touch.ts";
import { Ui } from "../../midp/lcdui/system/Ui.ts";
import { Memory } from "../../midp/Memory.ts";
import { Playback, PlayerUpdate } from "../../midp/media/Playback.ts";
import { PlayerEvents, Speaker } from "../../midp/media/Speaker.ts";
import { Lifecycle } from "../../midp/midlet/Lifecycle.ts";
import { Construct, DestroyApp, Launch, PauseApp, StartApp } from "../../midp/midlet/lifecycleCalls.ts";
import { RunningPhone } from "../../midp/RunningPhone.ts";
import { OpenStore } from "../../midp/rms/OpenStore.ts";
import { RecordIndex } from "../../midp/rms/RecordIndex.ts";
import { RecordStores } from "../../midp/rms/RecordStores.ts";
import { SuiteStores } from "../../midp/rms/SuiteStores.ts";
import { Pen } from "../../raster/Pen.ts";
import { Surface } from "../../raster/Surface.ts";
import { PhoneLights } from "../../vendor/motorola/FunLight.ts";
import { Pulses } from "../../vendor/motorola/Vibrator.ts";
import { FullCanvasView } from "../../vendor/nokia/FullCanvas.ts";
import { Ringtone } from "../../vendor/nokia/Ringtone.ts";
import { ReportingVoice, SoundState } from "../../vendor/nokia/Sound.ts";
import { AlphaWash } from "../../vendor/nokia/translucence.ts";
import { PixelGrid } from "../../vendor/PixelGrid.ts";
import { Graphic } from "../../vendor/siemens/GraphicObject.ts";
import { SpriteGraphic } from "../../vendor/siemens/Sprite.ts";
import { TiledGraphic } from "../../vendor/siemens/TiledBackground.ts";
import { Tune } from "../../vendor/Tune.ts";
import { Voice } from "../../vendor/Voice.ts";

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
  ...{ ServiceRepaints, Stage, Touch, Ui },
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
