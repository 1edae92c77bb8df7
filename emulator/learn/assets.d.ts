/** The bundler gives a file's text. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** The bundler gives a file as a base64 `data:` URL. */
declare module "*?inline" {
  const url: string;
  export default url;
}
