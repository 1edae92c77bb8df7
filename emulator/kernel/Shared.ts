/** Marks what a phone refers to but is no part of its state, such as code. A walk over the phone's objects stops here. */
export abstract class Shared {}
