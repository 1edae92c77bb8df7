/** The ways in which real phones depart from the specification, or use its latitude, that change what a game sees. */
export const QUIRKS = {
  "soft-keys-need-commands": "Soft keys send no key events; they work only through Commands.",
  "soft-keys-need-full-screen": "Soft keys send key events only to a full-screen Canvas that has no Commands.",
  "soft-keys-never-release": "Soft keys send keyPressed but no keyReleased.",
  "commands-also-send-keys": "A soft key that has a Command reaches keyPressed as well.",
  "exit-command-added": "The phone adds its own Exit to a screen's Commands.",
  "full-screen-height-wrong": "In full screen, getHeight and sizeChanged still give the normal height.",
  "full-screen-clears-title": "Entering full screen sets the title to null.",
  "draw-rgb-ignores-translate": "drawRGB ignores translate().",
  "polygons-ignore-alpha": "Nokia UI's polygons are always opaque.",
  "polygons-vanish-at-edge": "Nokia UI's fillPolygon draws nothing if a coordinate is below 1.",
  "long-text-crashes": "drawString throws on more than 200 characters.",
  "width-stops-at-newline": "stringWidth measures only up to the first newline.",
  "baseline-wrong": "Font.getBaselinePosition returns 1.",
  "image-closes-stream": "Image.createImage closes the stream that it reads.",
  "key-states-always-zero": "GameCanvas.getKeyStates always returns 0.",
  "view-window-moves-layers": "LayerManager.setViewWindow moves the layers instead of the window.",
  "date-field-ignores-edits": "DateField.getDate gives its initial value, whatever the player enters.",
} as const;

export type Quirk = keyof typeof QUIRKS;

export const QUIRK_NAMES = Object.keys(QUIRKS) as Quirk[];
