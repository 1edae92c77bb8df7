import { execFileSync, spawnSync } from "node:child_process";

/** The tools run for a second or so, which is too short for Java's optimising compiler to pay. */
const QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

export const ECJ_OPTIONS = ["-source", "1.3", "-target", "1.1", "-encoding", "UTF-8", "-nowarn"];

/** As the default phone has them, except that what is printed is kept as UTF-8. */
export const OPENJDK_OPTIONS = ["-Dfile.encoding=ISO-8859-1", "-Dsun.stdout.encoding=UTF-8", "-Duser.timezone=UTC"];

export function run(command: string, ...args: string[]): Buffer {
  return execFileSync(command, args, { env: { ...process.env, JDK_JAVA_OPTIONS: QUICK_JAVA }, stdio: "pipe" });
}

export const hasEcj = (): boolean => spawnSync("ecj", ["-version"]).status === 0;
