// Made by `npm run api`.

import "./Connection.ts";
import "./ExtendedImage.ts";
import "./File.ts";
import "./GraphicObject.ts";
import "./GraphicObjectManager.ts";
import "./Ledcontrol.ts";
import "./Light.ts";
import "./Melody.ts";
import "./MelodyComposer.ts";
import "./NotAllowedException.ts";
import "./SiemensImage.ts";
import "./SiemensMidlet.ts";
import "./Sound.ts";
import "./Sprite.ts";
import "./TiledBackground.ts";
import "./Vibrator.ts";
import "./colorGame.ts";
import "./gsm.ts";
import "./media.ts";
