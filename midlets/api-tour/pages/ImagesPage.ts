import { Form, Image, ImageItem, IOException, Item, StringItem } from "candybar/midp";
import { Page } from "../Page.ts";

function itemFor(label: string, path: string): Item {
  try {
    return new ImageItem(label, Image.createImage(path), Item.LAYOUT_2, path);
  } catch (error) {
    if (!(error instanceof IOException)) throw error;
    return new StringItem(label, error.toString());
  }
}

/** The format is told by a file's bytes, not by its name. Only PNG is certain to work on a real phone. */
export class ImagesPage extends Page {
  readonly screen = new Form("Images", [
    itemFor("PNG", "/icon.png"),
    itemFor("JPEG", "/icon.jpg"),
    itemFor("GIF", "/icon.gif"),
    itemFor("BMP", "/icon.bmp"),
    itemFor("Not an image", "/chime.mid"),
  ]);
}
