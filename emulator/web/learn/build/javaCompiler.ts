import { type Connection, connect } from "../../workers/connect.ts";
import type { JavaService } from "./javaWorker.ts";

let compiler: Connection<JavaService> | undefined;

/** Downloads it the first time, and again if that failed. It runs none of the code, so it needs no sandbox. */
export function javaCompiler(): Connection<JavaService> {
  if (compiler) return compiler;
  const worker = new Worker(new URL("./javaWorker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => {
    compiler?.$close(new Error("The Java compiler could not be downloaded. Run the code to try again."));
    compiler = undefined;
    worker.terminate();
  };
  compiler = connect<JavaService>(worker, {});
  return compiler;
}
