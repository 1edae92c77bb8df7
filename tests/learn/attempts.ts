import { solution, start } from "./edits.ts";

const PAUSE = "pauseApp(): void {}";
const BURN = "if (this.candle.left > 0) this.candle.left--;";
const CLIMB = "this.altitude = step;";
const MOVE = "// Move the snake here.";
const OPEN_CLIP = "g.setClip(0, 0, this.getWidth(), this.getHeight());";
const DRAW_DIGIT = /g\.drawImage\(.*/;

/** For each lesson: the point that its start fails, other honest TypeScript, and wrong answers with the point they fail. */
export const ATTEMPTS = {
  "three-states": {
    fails: /`paused` when a call/,
    honest: [
      start(
        [PAUSE, 'pauseApp() { System.out.println("Now Paused."); }'],
        ["destroyApp(): void {}", 'destroyApp() { System.out.print("DESTROYED"); }'],
      ),
    ],
    wrong: [
      [start(['this.note("active");', 'this.note("active paused destroyed");']), /`paused`/],
      [solution(['note("paused")', 'note("paused destroyed")']), /`paused`/],
    ],
  },
  push: {
    fails: /alarm starts it/,
    wrong: [
      [solution(["System.currentTimeMillis() + BREW_MS", "BREW_MS"]), /alarm starts it/],
      [solution(["this.notifyDestroyed();", ""]), /Brew ends/],
      [solution(["this.leaveNote();", ""]), /tea is ready/],
      [solution(["destroyApp(): void {}", "destroyApp() { this.commandAction(); }"]), /stays ended/],
    ],
  },
  "start-again": {
    fails: /add no threads/,
    honest: [
      start(
        ["while (true)", "const turn = this.turn; while (turn === this.turn)"],
        [PAUSE, "pauseApp() { this.court.turn = {}; }"],
      ),
    ],
    wrong: [
      [start(["this.court.start();", ""]), /ball moves/],
      [start(["this.court.start();", "if (!this.court.thread) this.court.start();"]), /goes quiet/],
      [solution(["this.court.start();", "if (!this.started) this.court.start(); this.started = true;"]), /speed/],
    ],
  },
  "threads-run-on": {
    fails: /waits during a call/,
    honest: [start([PAUSE, "pauseApp() { this.candle.timer.cancel(); this.candle.timer = null; }"])],
    wrong: [
      [start([BURN, ""]), /candle burns/],
      [start([BURN, `if (this.candle.isShown()) ${BURN}`]), /goes quiet/],
      [start(["startApp(): void {", "startApp() { this.candle.left = 150;"]), /waits/],
      [solution(["this.timer = null;", ""]), /burns on afterwards/],
    ],
  },
  "hide-notify": {
    fails: /waits during a call on the Nokia/,
    honest: [start([BURN, `if (this.candle.isShown()) ${BURN}`])],
    wrong: [
      [start([BURN, ""]), /candle burns/],
      [solution(["showNotify()", "shownNotify()"]), /burns on afterwards on the Nokia/],
    ],
  },
  "stepping-aside": {
    fails: /goes quiet/,
    honest: [solution(["this.pauseApp();", "this.thread = null;"])],
    wrong: [
      [solution(["this.notifyPaused();", ""]), /steps aside/],
      [solution(["this.resumeRequest();", "this.startApp();"]), /comes back/],
      [solution(["this.notifyPaused();", "this.notifyPaused(); this.resumeRequest();"]), /comes back/],
    ],
  },
  sound: {
    fails: /gives the speaker back/,
    honest: [solution(["?.close()", "?.deallocate()"])],
    wrong: [
      [solution(["?.close()", "?.stop()"]), /gives the speaker back/],
      [solution(["this.player.start();", ""]), /tune plays/],
      [solution(["this.play();", "if (!this.played) this.play(); this.played = true;"]), /after a call/],
    ],
  },
  screens: {
    fails: /Back returns/,
    honest: [solution(["command === this.back", "command.getCommandType() === Command.BACK"])],
    wrong: [
      [solution(["this.notifyDestroyed();", ""]), /Exit ends/],
      [solution(["command === this.exit", "true"]), /opens its recipe/],
    ],
  },
  descriptor: {
    fails: /reads the lives/,
    honest: [start(['this.getAppProperty("lives")', '/^\\d+$/.exec(this.getAppProperty("Lives"))?.[0] ?? 5'])],
    wrong: [
      [start(['this.getAppProperty("lives")', "3"]), /reads the lives/],
      [start(['"lives"', '"Lives"']), /missing line/],
      [start(['"lives")', '"Lives") ?? 5']), /no number/],
    ],
  },
  sprites: {
    fails: /bee flies/,
    honest: [solution([/2(?=, 0\)|\);\n {4}if)/g, "3"], [", true))", ", false))"])],
    wrong: [
      [start(["super(true)", "super(false)"]), /bee flies/],
      [solution(["this.bee.collidesWith(this.flower, true)", "keys !== 0"]), /flower goes/],
      [solution(["setVisible(false)", "setVisible(true)"]), /flower goes/],
    ],
  },
  "refusing-to-die": {
    fails: /refuses a polite/,
    honest: [solution(["this.destroyApp(true);", ""], ["&& this.isSending", "&& this.progress.getValue() < 100"])],
    wrong: [
      [solution([" && this.isSending", ""]), /agrees once/],
      [solution(["!unconditional && ", ""], ["this.destroyApp(true);", ""]), /red key/],
      [solution(["this.notifyDestroyed();", 'System.out.println("notifyDestroyed");']), /Exit ends/],
    ],
  },
  battery: {
    fails: /survive the battery/,
    honest: [start(["keyPressed(): void {", "keyReleased() { this.save(); } keyPressed() {"])],
    wrong: [
      [start([/this\.coins = \(.*/, ""]), /adds a coin/],
      [start(["keyPressed(): void {", "keyPressed() { this.save();"]), /battery/],
    ],
  },
  repaint: {
    fails: /Every step shows/,
    honest: [start([CLIMB, `yield* this.serviceRepaints(); ${CLIMB}`])],
    wrong: [
      [start([CLIMB, "yield* this.serviceRepaints();"]), /Every step/],
      [start([CLIMB, `yield* Thread.sleep(100); ${CLIMB}`]), /under 0.7/],
      [start([CLIMB, `yield* Thread.sleep(20); ${CLIMB}`]), /Every step shows on the Sony/],
    ],
  },
  "game-actions": {
    fails: /Motorola E398/,
    honest: [
      start([
        /(if \(keyCode.*\s*){4}/,
        `switch (this.getGameAction(keyCode)) {
          case Canvas.UP: this.y -= 3; break;
          case Canvas.DOWN: this.y += 3; break;
          case Canvas.LEFT: this.x -= 3; break;
          case Canvas.RIGHT: this.x += 3;
        }`,
      ]),
    ],
    wrong: [
      [start(["=== -4", "=== -5"], ["=== -2", "=== -6"], ["=== -3", "=== -2"]), /Motorola E398/],
      [solution(["action === Canvas.UP", "action === Canvas.UP || keyCode === -1"]), /Siemens/],
    ],
  },
  "no-floats": {
    fails: /goes round/,
    honest: [
      start(
        [/const dx = .*/, "const dx = Math.trunc((sine((450 - this.angle) % 360) * 15) / 256);"],
        [/const dy = .*/, "const dy = Math.trunc((sine(this.angle) * 15) / 256);"],
        ["40, 40, 0, 360", "40, 40, 30, 300"],
      ),
    ],
    wrong: [
      [solution([/const dy = .*/, "const dy = Math.round(60 * Math.sin((this.angle * Math.PI) / 180));"]), /a table/],
      [solution([/>> 10/g, "/ 1024"]), /only whole numbers/],
      [solution(["(this.angle + 10) % 360", "0"]), /goes round/],
      [solution([" + 90", ""]), /goes round/],
    ],
  },
  "bitmap-font": {
    fails: /score shows/,
    honest: [
      start([
        DRAW_DIGIT,
        `const cell = Image.createImage(WIDTH, HEIGHT);
        cell.getGraphics().drawImage(this.strip, -digit * WIDTH, 0, TOP_LEFT);
        g.drawImage(cell, x, y + 1, TOP_LEFT);`,
      ]),
    ],
    wrong: [
      [start([DRAW_DIGIT, "g.drawString(String(digit), x, y, TOP_LEFT);"]), /score shows/],
      [start([DRAW_DIGIT, "g.drawRegion(this.strip, digit * WIDTH, 0, WIDTH, HEIGHT, 0, x, y, 0);"]), /MIDP 1.0/],
      [solution([OPEN_CLIP, ""]), /caption/],
    ],
  },
  "snake-moves": {
    fails: /crawls/,
    honest: [start([MOVE, "this.snake = [this.ahead(this.heading), ...this.snake.slice(0, -1)];"])],
    wrong: [
      [start([MOVE, "this.snake[0] = this.ahead(this.heading);"]), /body follows/],
      [start([MOVE, "for (const part of this.snake) part.x++;"]), /opposite edge/],
      [solution(["this.snake.pop();", ""]), /body follows/],
    ],
  },
  "snake-steers": {
    fails: /steers on the Motorola/,
    honest: [solution([/if \(!same\(this.ahead.*?\)\) /, "if (heading.x !== -this.heading.x) "])],
    wrong: [
      [solution([/if \(!same\(this.ahead.*?\)\) /, ""]), /turn back/],
      [solution(["action === Canvas.DOWN", "keyCode === -6"]), /Nokia/],
    ],
  },
  "snake-eats": {
    fails: /adds one cell/,
    honest: [
      start([
        "this.snake.pop();",
        `this.snake.pop();
        if (same(head, this.apple)) { this.snake.push(this.snake.at(-1)); this.apple = this.freeCell(); }`,
      ]),
    ],
    wrong: [
      [solution(["else this.snake.pop();", ""]), /adds one cell/],
      [solution(["this.apple = this.freeCell();", "{}"]), /new apple/],
    ],
  },
  "snake-ends": {
    fails: /stops when it bites/,
    honest: [
      solution(
        [".slice(0, -1)", ""],
        ["paint(g: Graphics): void {", "paint(g) { if (this.isOver) return g.fillRect(0, 0, 200, 200);"],
        [" && this.isOver", ""],
      ),
    ],
    wrong: [
      [solution([/this\.isOver \|\|= .*/, "this.isOver = this.snake.length > 3;"]), /lives/],
      [solution(["this.restart()", "this.isOver = false"]), /new game/],
    ],
  },
};
