import { solution, start } from "./edits.ts";

const LOOP = "while (true) {";
const BURN = "if (left > 0) left--;";

/** Answers that only Java can give, and its commonest slips. The checks' other cases are in attempts.ts. */
export const JAVA_ATTEMPTS = {
  "start-again": {
    honest: [
      start(
        [
          "void start() {",
          "boolean isPaused; synchronized void start() { isPaused = false; notify(); if (thread != null) return;",
        ],
        [LOOP, `${LOOP} synchronized (this) { try { while (isPaused) wait(); } catch (InterruptedException e) {} }`],
        ["pauseApp() {", "pauseApp() { court.isPaused = true;"],
      ),
    ],
    wrong: [[start(["thread = new Thread(this);", "if (thread == null) thread = new Thread(this);"]), /exception/]],
  },
  "threads-run-on": { wrong: [[start([BURN, `if (isShown()) ${BURN}`]), /goes quiet/]] },
  "stepping-aside": { wrong: [[solution(["resumeRequest();", "startApp();"]), /comes back/]] },
  sound: { wrong: [[solution(["player.close();", "try { player.stop(); } catch (MediaException e) {}"]), /speaker/]] },
  descriptor: { wrong: [[solution(["catch (NumberFormatException", "catch (ArithmeticException"]), /exception/]] },
  "game-actions": { honest: [solution([/\bMain\b/, "Ladybird"])] },
  "snake-eats": { wrong: [[solution(["head.equals(apple)", "head == apple"]), /adds one cell/]] },
};
