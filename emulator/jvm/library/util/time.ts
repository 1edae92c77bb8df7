import { internal } from "../../../api/cldc/internal.ts";
import { Date as JavaDate } from "../../../api/cldc/util/Date.ts";
import { Timer } from "../../../api/cldc/util/Timer.ts";
import { TimerTask } from "../../../api/cldc/util/TimerTask.ts";
import { TimeZone } from "../../../api/cldc/util/TimeZone.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { cpu } from "../../runtime/cpu.ts";
import type { Executable } from "../../runtime/JavaClass.ts";

/** The clock must first catch up with the bytecode that has run. */
function readingClock(call: Executable): Executable {
  return (...args) => {
    cpu.settle();
    return call(...args);
  };
}

const schedule = readingClock((self: Timer, task, when, period) => self.schedule(task, when, period));
const atFixedRate = readingClock((self: Timer, task, when, period) => self.scheduleAtFixedRate(task, when, period));

export const TIME: readonly HostTable[] = [
  {
    name: "java/util/Date",
    host: JavaDate,
    members: [
      ...["new(long)", "void setTime(long)"],
      ...["boolean equals(Object)", "int hashCode()", "String toString()"],
    ],
    natives: { "new()": readingClock((Class) => new Class()), "long getTime()": (self: JavaDate) => self[internal] },
  },
  {
    name: "java/util/TimeZone",
    isAbstract: true,
    host: TimeZone,
    members: [
      ...["new()", "static TimeZone getDefault()", "static TimeZone getTimeZone(String)"],
      "static String[] getAvailableIDs()",
    ],
    overridable: [
      ...["int getOffset(int, int, int, int, int, int)", "int getRawOffset()"],
      ...["boolean useDaylightTime()", "String getID()"],
    ],
  },
  {
    name: "java/util/Timer",
    host: Timer,
    members: ["new()", "void cancel()"],
    natives: {
      "void schedule(TimerTask, long)": schedule,
      "void schedule(TimerTask, Date)": schedule,
      "void schedule(TimerTask, long, long)": schedule,
      "void schedule(TimerTask, Date, long)": schedule,
      "void scheduleAtFixedRate(TimerTask, long, long)": atFixedRate,
      "void scheduleAtFixedRate(TimerTask, Date, long)": atFixedRate,
    },
  },
  {
    name: "java/util/TimerTask",
    isAbstract: true,
    host: TimerTask,
    implements: ["Runnable"],
    members: ["new()", "boolean cancel()", "long scheduledExecutionTime()"],
    callbacks: ["void run()"],
  },
];
