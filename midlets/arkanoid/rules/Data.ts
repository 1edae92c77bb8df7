/** The article's figures, in pixels of a 176×204 screen. x counts from the field's left edge, y from the screen's top. */
export const Data = {
  SCREEN_WIDTH: 176,
  SCREEN_HEIGHT: 204,
  TICK_MILLIS: 25,
  LIVES: 3,

  FIELD_WIDTH: 100,
  FIELD_HEIGHT: 125,
  FIELD_TOP: 20,
  FIELD_BOTTOM: 145,

  /** The middle of the racket's upper edge. */
  RACKET_X: 50,
  RACKET_Y: 125,
  RACKET_WIDTH: 20,
  RACKET_HEIGHT: 4,
  RACKET_SPEED: 2,

  BALL_RADIUS: 3,
  SLOW_BALL: 2,
  NORMAL_BALL: 3,
  FAST_BALL: 4,

  COLUMNS: 5,
  ROWS: 5,
  BRICK_WIDTH: 16,
  BRICK_HEIGHT: 10,
  BRICK_GAP: 3,
  BRICK_ARC: 5,
  WALL_LEFT: 4,
  WALL_TOP: 30,
} as const;
