import { BadInput } from "../kernel/BadInput.ts";
import { isJava, JAVA_OPTIONS } from "./java/options.ts";
import { defineCommand } from "./options.ts";

export const site = defineCommand({
  usage: "candybar site MIDLET... [options]",
  summary: "Writes a static site that opens straight into your game.",
  options: {
    out: { value: "DIR|FILE.zip", help: "where to write it; a ZIP is ready for itch.io" },
    device: { value: "ID|FILE.json", help: "the handset (default: the one that suits each game)" },
    title: { value: "TEXT", help: "the page's title (default: the game's name)" },
    description: { value: "TEXT", help: "a line about it (default: the game's MIDlet-Description)" },
    icon: { value: "FILE.png", help: "the page's icon (default: the game's)" },
    id: { value: "NAME", help: "keep players' saves under this name, wherever on its host the site moves" },
    ...JAVA_OPTIONS,
  },
  notes: `Several games give a menu. Publishing again updates the site, and leaves other files in DIR alone.

Exit status: 0 fine, 2 bad input, or a file in the way.`,
  examples: ["candybar site Main.ts --out public", 'candybar site a.jar b.jar --title "My games" --out games.zip'],

  async execute(midlets, options, output) {
    const example = "as in: candybar site game.jar --out public";
    if (midlets.length === 0) throw new BadInput(`site needs a game, ${example}`);
    if (options.out === undefined) throw new BadInput(`site needs --out, ${example}`);
    if (options.id !== undefined && !/^[\w.-]{1,64}$/.test(options.id))
      throw new BadInput(`--id takes up to 64 letters, digits, dots and hyphens, not "${options.id}"`);
    const stray = Object.keys(JAVA_OPTIONS).find((name) => name in options);
    if (stray && !midlets.some(isJava)) throw new BadInput(`--${stray} is for Java sources, and none are given`);
    await (await import("./site/publish.ts")).publish(midlets, options.out, options, output);
    return 0;
  },
});
