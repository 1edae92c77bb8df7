// npm runs `prepare` for a linked dependency too, which is what Candybar is to a project from `candybar new`.
// That must not rebuild it: an installed copy has no sources to build from.
// The first `npx candybar` in this folder links it too, and a build then would empty the site that `npm start` serves.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";

const isLinked =
  process.env.npm_command === "exec" || realpathSync(process.env.npm_config_local_prefix ?? ".") !== realpathSync(".");
const isPacking = ["pack", "publish"].includes(process.env.npm_command);
if (!isLinked || isPacking || !existsSync("dist/node")) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
}
