import type { Value } from "../../jvm/declarations/Declaration.ts";
import { HostFrame } from "../../jvm/host/HostFrame.ts";
import { HostMethod } from "../../jvm/host/HostMethod.ts";
import { InterruptibleWait, Join, MonitorWait, Sleep, Yield } from "../../jvm/lang/waits.ts";
import { Preempted } from "../../jvm/runtime/cpu.ts";
import { InitialiserFrame, InitialiserWait, NeedClassFrame } from "../../jvm/runtime/initialise.ts";
import { JavaClass, type Method } from "../../jvm/runtime/JavaClass.ts";
import { CallFrame, JavaTask } from "../../jvm/runtime/JavaTask.ts";
import { currentVm } from "../../jvm/runtime/loaded.ts";
import { LockWait, ObjectWait } from "../../jvm/runtime/monitors.ts";
import type { ClassObject } from "../../jvm/runtime/objects.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import { MethodFrame, SuiteMethod } from "../../jvm/runtime/SuiteMethod.ts";
import { SynchronizedFrame } from "../../jvm/runtime/synchronize.ts";
import { Vm } from "../../jvm/runtime/Vm.ts";
import { saveAs } from "../../kernel/forms.ts";
import { markRestored } from "../../kernel/journal.ts";
import { areArgumentsOf } from "./callChecks.ts";
import { areFramesChained, checkFrame } from "./frameChecks.ts";

// The forms of the VM's own classes. They are in terms of class files, so no state depends on how bytecode is run.

saveAs("Vm", Vm, {
  version: 1,
  fields: { classes: "List<SuiteClass>", mirrors: "List<Class>" },
  accessors: {
    // To read a class from the state is to load it.
    classes: { get: ({ classes }) => [...classes.values()], set() {} },
    mirrors: {
      get: ({ mirrors }) => [...mirrors.values()],
      set({ mirrors }, saved: ClassObject[]) {
        for (const mirror of saved) mirrors.set(mirror.type, mirror);
      },
    },
  },
  create: currentVm,
});

// A class is saved by its name, as a sort of its own. These only give the types of fields.
saveAs("JavaClass", JavaClass, { version: 1, isAbstract: true });
saveAs("SuiteClass", SuiteClass, { version: 1, isAbstract: true });

const findMethod = ({ owner, key }: Method) => owner.ownMethod(key);

saveAs("SuiteMethod", SuiteMethod, { version: 1, fields: { owner: "SuiteClass", key: "string" }, create: findMethod });
saveAs("HostMethod", HostMethod, { version: 1, fields: { owner: "JavaClass", key: "string" }, create: findMethod });

const FRAME = "CallFrame|MethodFrame|SynchronizedFrame|HostFrame|NeedClassFrame|InitialiserFrame|ResultFrame";

saveAs("JavaTask", JavaTask, {
  version: 1,
  fields: { frames: `List<${FRAME}>`, hasBegun: "boolean", frozenSince: "count?" },
  derived: () => ({ result: undefined }),
  check: ({ frames }) => areFramesChained(frames),
});

saveAs("CallFrame", CallFrame, {
  version: 1,
  fields: { method: "SuiteMethod|HostMethod", args: "List<any>" },
  check: ({ method, args }) => areArgumentsOf(method, args),
});

saveAs("MethodFrame", MethodFrame, {
  version: 1,
  fields: {
    method: "SuiteMethod",
    pc: "0..65535",
    resumePc: "0..65535",
    takesResult: "boolean",
    locals: "List<any>",
    stack: "List<any>",
  },
  check: checkFrame,
});

saveAs("SynchronizedFrame", SynchronizedFrame, {
  version: 1,
  fields: { method: "SuiteMethod", lock: "Object", pendingArgs: "List<any>?" },
  check: ({ method, pendingArgs }: { method: Method; pendingArgs?: Value[] }) =>
    !pendingArgs || areArgumentsOf(method, pendingArgs),
});

saveAs("HostFrame", HostFrame, {
  version: 1,
  fields: { method: "HostMethod", isDynamic: "boolean", args: "List<any>", steps: "List<any>" },
  derived: markRestored,
  check: ({ method, args }: { method: Method; args: Value[] }) => method.mayBlock && areArgumentsOf(method, args),
});

saveAs("NeedClassFrame", NeedClassFrame, { version: 1, fields: { type: "SuiteClass" } });
saveAs("InitialiserFrame", InitialiserFrame, { version: 1, fields: { type: "SuiteClass", hasCalled: "boolean" } });
saveAs("InitialiserWait", InitialiserWait, { version: 1, fields: { type: "SuiteClass" } });

saveAs("Yield", Yield, { version: 1 });
saveAs("Preempted", Preempted, { version: 1 });
saveAs("InterruptibleWait", InterruptibleWait, { version: 1, isAbstract: true, fields: { waiter: "KernelThread?" } });
saveAs("Sleep", Sleep, { version: 1, fields: { until: "time" } });
saveAs("Join", Join, { version: 1, fields: { awaited: "KernelThread?" } });
saveAs("MonitorWait", MonitorWait, {
  version: 1,
  isAbstract: true,
  fields: { object: "Object", since: "count", until: "time" },
});
saveAs("ObjectWait", ObjectWait, { version: 1 });
saveAs("LockWait", LockWait, { version: 1, fields: { waiter: "KernelThread?", object: "Object" } });
