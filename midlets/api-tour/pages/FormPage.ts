import {
  Choice,
  ChoiceGroup,
  Command,
  DateField,
  Form,
  Gauge,
  Image,
  ImageItem,
  Item,
  type ItemCommandListener,
  type ItemStateListener,
  Date as JavaDate,
  Spacer,
  StringItem,
  TextField,
} from "candybar/midp";
import { Page } from "../Page.ts";

/** Every kind of Item. The title tells which one changed last. */
export class FormPage extends Page implements ItemStateListener {
  readonly screen = new Form("Form", [
    new ImageItem(null, Image.createImage("/icon.png"), Item.LAYOUT_CENTER, "A compass"),
    new TextField("Name", "", 20, TextField.ANY),
    new TextField("PIN", "", 4, TextField.NUMERIC | TextField.PASSWORD),
    new Gauge("Hunger", true, 10, 5),
    new ChoiceGroup("Size", Choice.EXCLUSIVE, ["Small", "Large"], null),
    new ChoiceGroup("Extras", Choice.MULTIPLE, ["Cheese", "Olives"], null),
    new ChoiceGroup("Pay by", Choice.POPUP, ["Cash", "Card"], null),
    deliveryField(),
    new Spacer(1, 6),
    new OrderButton(),
  ]);

  start(): void {
    this.screen.setItemStateListener(this);
  }

  itemStateChanged(item: Item): void {
    this.screen.setTitle(`${item.getLabel()} changed`);
  }
}

function deliveryField(): DateField {
  const field = new DateField("Deliver at", DateField.DATE_TIME);
  field.setDate(new JavaDate());
  return field;
}

/** An item's own commands are offered only while it has the focus. */
class OrderButton extends StringItem implements ItemCommandListener {
  constructor() {
    super(null, "Order", Item.BUTTON);
    this.setDefaultCommand(new Command("Order", Command.ITEM, 1));
    this.setItemCommandListener(this);
  }

  commandAction(): void {
    this.setText("Ordered");
  }
}
