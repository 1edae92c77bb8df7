/** Sound that is damaged, or in a format that cannot be played. */
export class BadSound extends Error {}
