import { unprovidedAmong } from "../api/packs/index.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { defineCommand } from "./options.ts";
import { allProfiles } from "./profiles.ts";
import { formatTable } from "./table.ts";

export const devices = defineCommand({
  usage: "candybar devices [--json]",
  summary: "Lists the handsets, with the ids that --device takes.",
  options: { json: { help: "print them as a JSON array" } },
  examples: ["candybar devices --json"],

  execute(operands, options, output) {
    if (operands.length > 0) throw new BadInput(`unexpected argument "${operands[0]}"; see --help`);
    const list = allProfiles().map(({ id, name, screen: { width, height, colors }, platform }) => ({
      id,
      name,
      width,
      height,
      colors,
      unprovided: unprovidedAmong(platform.apis),
    }));
    const rows = list.map(({ id, name, width, height, unprovided }) => {
      return [id, name, `${width}×${height}`, unprovided.length > 0 ? `not emulated: ${unprovided.join(", ")}` : ""];
    });
    output.out(options.json ? `${JSON.stringify(list)}\n` : formatTable(rows));
    return 0;
  },
});
