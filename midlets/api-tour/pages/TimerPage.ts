import { Calendar, Form, StringItem, Timer, TimerTask } from "candybar/midp";
import { Page } from "../Page.ts";

const twoDigits = (value: number) => String(value).padStart(2, "0");

class Tick extends TimerTask {
  constructor(private readonly page: TimerPage) {
    super();
  }

  run(): void {
    const now = Calendar.getInstance();
    const time = [now.get(Calendar.HOUR_OF_DAY), now.get(Calendar.MINUTE), now.get(Calendar.SECOND)];
    // Months count from 0.
    const date = [now.get(Calendar.YEAR), now.get(Calendar.MONTH) + 1, now.get(Calendar.DAY_OF_MONTH)];
    this.page.time.setText(time.map(twoDigits).join(":"));
    this.page.date.setText(date.map(twoDigits).join("-"));
  }
}

export class TimerPage extends Page {
  readonly time = new StringItem("Time", "");
  readonly date = new StringItem("Date", "");
  readonly screen = new Form("Timer", [this.time, this.date]);
  private timer: Timer | null = null;

  start(): void {
    // Neither a timer nor a task can be used again once it is cancelled.
    this.timer = new Timer();
    this.timer.scheduleAtFixedRate(new Tick(this), 0, 1000);
  }

  stop(): void {
    this.timer?.cancel();
  }
}
