import { BALL, CHECKS, ROLL } from "../../api/packs/mascot/files.ts";

export function generateSources() {
  const fields = Object.entries({ BALL, CHECKS, ROLL }).map(
    ([name, bytes]) => `static final byte[] ${name} = {${bytes}};`,
  );
  return { "Files.java": `class Files {\n${fields.join("\n")}\n}\n` };
}
