/** A module and all that it imports, as one script that needs no host. See tools/bundledScripts.ts. */
declare module "*?bare-script" {
  const text: string;
  export default text;
}
