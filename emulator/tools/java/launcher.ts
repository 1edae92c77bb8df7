import { ClassBuilder, PUBLIC } from "./ClassBuilder.ts";
import { OP } from "./opcodes.ts";

export const LAUNCHER = "Launcher";

/** A MIDlet that calls `Main.main` on a thread of its own. */
export function buildLauncher(): Uint8Array {
  const [midlet, thread] = ["javax/microedition/midlet/MIDlet", "java/lang/Thread"];
  const it = new ClassBuilder(LAUNCHER, midlet, ["java/lang/Runnable"]);
  const construct = [OP.aload_0, OP.invokespecial, it.methodRef(midlet, "<init>", "()V")];
  const start = [
    [OP.new, it.classRef(thread), OP.dup, OP.aload_0],
    [OP.invokespecial, it.methodRef(thread, "<init>", "(Ljava/lang/Runnable;)V")],
    [OP.invokevirtual, it.methodRef(thread, "start", "()V")],
  ];
  const run = [
    [OP.iconst_0, OP.anewarray, it.classRef("java/lang/String")],
    [OP.invokestatic, it.methodRef("Main", "main", "([Ljava/lang/String;)V")],
  ];
  return it
    .method(PUBLIC, "<init>", "()V", it.code([construct, OP.return]))
    .method(PUBLIC, "startApp", "()V", it.code([start, OP.return]))
    .method(PUBLIC, "run", "()V", it.code([run, OP.return]))
    .method(PUBLIC, "pauseApp", "()V", it.code(OP.return))
    .method(PUBLIC, "destroyApp", "(Z)V", it.code(OP.return))
    .build();
}
