// Made by `npm run api`.

import "./ActionTable.ts";
import "./AffineTrans.ts";
import "./Effect3D.ts";
import "./Figure.ts";
import "./FigureLayout.ts";
import "./Graphics3D.ts";
import "./Light.ts";
import "./Texture.ts";
import "./Util3D.ts";
import "./Vector3D.ts";
