// Made by `npm run api`.

import "./ExtendedImage.ts";
import "./File.ts";
import "./GraphicObject.ts";
import "./GraphicObjectManager.ts";
import "./Light.ts";
import "./Melody.ts";
import "./MelodyComposer.ts";
import "./SiemensImage.ts";
import "./Sound.ts";
import "./Sprite.ts";
import "./TiledBackground.ts";
import "./Vibrator.ts";
import "./colorGame.ts";
