/**
 * The key under which an API object keeps its state and hides its machinery. A game's subclass may give its own fields
 * and methods any name, so an ordinary property could collide with them.
 */
export const internal = Symbol("internal");
