import { main } from "./main.ts";

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

/** A log cannot take a line back, so it gets one now and then. */
const LOG_PROGRESS_MS = 1000;
let lastProgress = -Infinity;

function progress(line: string, isLast: boolean): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${isLast ? "" : line}`);
  else if (isLast || performance.now() - lastProgress > LOG_PROGRESS_MS) {
    lastProgress = performance.now();
    process.stderr.write(`${line}\n`);
  }
}

process.exitCode = await main(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  progress,
});
