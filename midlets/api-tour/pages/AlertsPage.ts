import { Alert, AlertType, Gauge, List } from "candybar/midp";
import { Page } from "../Page.ts";

const ALERTS = [
  { title: "Info", type: AlertType.INFO, text: "This goes away by itself." },
  { title: "Confirmation", type: AlertType.CONFIRMATION, text: "Saved." },
  { title: "Warning", type: AlertType.WARNING, text: "The battery is low." },
  { title: "Error", type: AlertType.ERROR, text: "This waits for you.", isModal: true },
  { title: "Alarm", type: AlertType.ALARM, text: "Time to get up.", isModal: true },
  { title: "Progress", type: null, text: "Working...", isBusy: true },
];

export class AlertsPage extends Page {
  readonly screen = new List(
    "Alerts",
    List.IMPLICIT,
    ALERTS.map((alert) => alert.title),
    null,
  );

  commandAction(): void {
    const { title, type, text, isModal, isBusy } = ALERTS[this.screen.getSelectedIndex()];
    const alert = new Alert(title, text, null, type);
    alert.setTimeout(isModal ? Alert.FOREVER : 2000);
    if (isBusy) alert.setIndicator(new Gauge(null, false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING));
    this.display.setCurrent(alert, this.screen);
  }
}
