import { render } from "preact";
import { App } from "./App.tsx";
import { attachKeyboard } from "./input/keyboard.ts";

import { Player } from "./play/Player.ts";
import "./theme.css";

const player = new Player();
render(<App player={player} />, document.body);

attachKeyboard(player.keys);
player.tones.unlockOnGesture();
const followVisibility = () => player.setHidden(document.hidden);
document.addEventListener("visibilitychange", followVisibility);
followVisibility();

await player.start(location.search);
