/** The bytes of a `data:` URL, as a lesson's resources hold them. */
export const base64Of = (url: string): string => url.slice(url.indexOf(",") + 1);
