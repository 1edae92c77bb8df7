// Motorola's 3D API is the edition of Mascot Capsule before version 3. Each class is the later one with less showing.

import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Graphics } from "../../midp/lcdui/Graphics.ts";
import { Phone } from "../../midp/Phone.ts";
import { ACTION_OLD_NAMES, ActionTable } from "../mascot/ActionTable.ts";
import { AFFINE_MEMBERS, AFFINE_OLD_NAMES, AffineTrans } from "../mascot/AffineTrans.ts";
import { EFFECT_MEMBERS, EFFECT_OLD_NAMES, Effect3D } from "../mascot/Effect3D.ts";
import { cross, ONE, UNMOVED } from "../mascot/engine/fixed.ts";
import { FIGURE_MEMBERS, Figure } from "../mascot/Figure.ts";
import { FigureLayout, LAYOUT_MEMBERS } from "../mascot/FigureLayout.ts";
import { Graphics3D } from "../mascot/Graphics3D.ts";
import { LIGHT_OLD_NAMES, Light } from "../mascot/Light.ts";
import { TEXTURE_MEMBERS, Texture } from "../mascot/Texture.ts";
import { Util3D } from "../mascot/Util3D.ts";
import { tripleOf, VECTOR_MEMBERS, Vector3D } from "../mascot/Vector3D.ts";

class MotorolaVector extends Vector3D {
  static outerProduct(a: Vector3D, b: Vector3D): Vector3D {
    return new MotorolaVector(Vector3D.outerProduct(a, b));
  }

  unit(): void {
    if (!tripleOf(this).some(Boolean)) throw new IllegalArgumentException("the vector has no length");
    super.unit();
  }
}

class MotorolaAffine extends AffineTrans {
  transform(point: Vector3D): Vector3D {
    return new MotorolaVector(super.transform(point));
  }

  lookAt(position: Vector3D, look: Vector3D, up: Vector3D): void {
    notNull(position, "the position");
    if (!cross(tripleOf(look), tripleOf(up)).some(Boolean)) {
      throw new IllegalArgumentException("the view and the way up must be two different directions");
    }
    super.lookAt(position, look, up);
  }
}

class MotorolaUtil extends Util3D {
  static sqrt(square: number): number {
    if (square < 0) throw new IllegalArgumentException(`${square} has no square root`);
    return Util3D.sqrt(square);
  }
}

class MotorolaLight extends Light {
  constructor(direction = new MotorolaVector(0, 0, ONE), directIntensity?: number, ambientIntensity?: number) {
    super(direction, directIntensity, ambientIntensity);
  }
}

class MotorolaLayout extends FigureLayout {
  constructor(...settings: ConstructorParameters<typeof FigureLayout>) {
    super(...settings);
    const { width, height } = Phone.current().device.screen.canvas;
    if (settings.length === 0) this.setCenter(width >> 1, height >> 1);
  }

  protected newIdentity(): AffineTrans {
    return new MotorolaAffine(...UNMOVED);
  }
}

class MotorolaEffect extends Effect3D {}
class MotorolaFigure extends Figure {}
class MotorolaActions extends ActionTable {}
class MotorolaTexture extends Texture {}

function drawFigure(g: Graphics, ...what: Parameters<Graphics3D["drawFigure"]>): void {
  notNull(notNull(what[0], "the figure").getTexture(), "the figure's texture");
  const engine = new Graphics3D();
  engine.bind(g);
  engine.drawFigure(...what);
}

const heading = (name: string) => `class com.motorola.graphics.j3d.${name} @api(motorola-3d)\n`;

declare({ host: MotorolaVector, java: heading("Vector3D") + VECTOR_MEMBERS });
declare({ host: MotorolaAffine, java: heading("AffineTrans") + AFFINE_MEMBERS, natives: AFFINE_OLD_NAMES });
declare({ host: MotorolaLayout, java: heading("FigureLayout") + LAYOUT_MEMBERS });
declare({ host: MotorolaEffect, java: heading("Effect3D") + EFFECT_MEMBERS, natives: EFFECT_OLD_NAMES });
declare({ host: MotorolaFigure, java: heading("Figure") + FIGURE_MEMBERS });
declare({ host: MotorolaTexture, java: heading("Texture") + TEXTURE_MEMBERS });

declare({
  host: MotorolaLight,
  java: `${heading("Light")} new()
    new(Vector3D, int, int)`,
  natives: LIGHT_OLD_NAMES,
});

declare({
  host: MotorolaActions,
  java: `${heading("ActionTable")} new(byte[])
    new(String) throws IOException`,
  natives: ACTION_OLD_NAMES,
});

declare({
  host: MotorolaUtil,
  java: `${heading("Util3D")} static int sqrt(int)
    static int sin(int) @pure
    static int cos(int) @pure`,
});

declare({
  java: "interface com.motorola.graphics.j3d.Graphics3D @api(motorola-3d) @cost(60)",
  natives: { "void drawFigure(Figure, int, int, FigureLayout, Effect3D)": drawFigure },
  addedTo: Graphics,
});
