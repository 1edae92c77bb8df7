import { saveAs } from "../../../../kernel/forms.ts";
import { ItemView, MAX_ITEM_HEIGHT } from "./ItemView.ts";

export class SpacerView extends ItemView {
  minWidth = 0;
  minHeight = 0;

  protected get standsAlone(): boolean {
    return false;
  }

  contentWidth(): number {
    return this.minWidth;
  }

  minContentWidth(): number {
    return this.minWidth;
  }

  contentHeight(): number {
    return this.minHeight;
  }

  paint(): void {}
}

saveAs("SpacerView", SpacerView, { version: 1, fields: { minWidth: "count", minHeight: `0..${MAX_ITEM_HEIGHT}` } });
