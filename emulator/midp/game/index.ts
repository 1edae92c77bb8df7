export { GameCanvas } from "./GameCanvas.ts";
export { Layer } from "./Layer.ts";
export { LayerManager } from "./LayerManager.ts";
export { Sprite } from "./Sprite.ts";
export { TiledLayer } from "./TiledLayer.ts";
