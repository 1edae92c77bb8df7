import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { BadInput } from "../kernel/BadInput.ts";
import type { Catalog } from "../suite/Catalog.ts";
import { builtInName } from "./builtIns.ts";
import { BUILT_SITE, readText } from "./files.ts";
import { openJar } from "./jarFiles.ts";
import type { LiveJava } from "./java/LiveJava.ts";
import { isJava, JAVA_OPTIONS, readJavaSettings } from "./java/options.ts";
import { LiveSuite } from "./LiveSuite.ts";
import { defineCommand, type Options, type Output, soleOperand, wholeNumber } from "./options.ts";
import { openPacked } from "./packedFile.ts";
import { PAGE_POLICY, scriptPolicyOf } from "./policies.ts";
import { ServedJar } from "./ServedJar.ts";

const DEFAULT_PORT = 5173;
const PORTS_TO_TRY = 20;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

export const serve = defineCommand({
  usage: "candybar [MIDLET] [options]",
  summary: "Serves the phone on localhost. Sources reload when you save them.",
  options: {
    port: { value: "N", help: `the port (default ${DEFAULT_PORT}, or the next that is free)` },
    host: {
      value: "ADDRESS",
      help: "where to listen (default 127.0.0.1; 0.0.0.0 lets your network in)",
    },
    ...JAVA_OPTIONS,
  },
  examples: ["candybar", "candybar sokoban", "candybar Hello.java", 'candybar "My Game.jar" --port 8080'],

  async execute(operands, options, output) {
    const midlet = soleOperand(operands);
    const port = wholeNumber("port", options.port, 0, 65535);
    const builtIn = midlet === undefined ? undefined : builtInName(midlet);
    const local = midlet === undefined || builtIn ? undefined : await openLocal(midlet, options, output);
    if (!existsSync(BUILT_SITE)) throw new BadInput("the site is not built: run npm run build");

    const server = createServer((request, response) => respond(request, response, builtIn, local));
    const host = options.host ?? "127.0.0.1";
    await listen(server, host, port ?? DEFAULT_PORT, port === undefined ? PORTS_TO_TRY : 1);
    const name = host === "127.0.0.1" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
    output.out(`Candybar is at http://${name}:${(server.address() as AddressInfo).port}/\n`);
    return 0;
  },
});

/** The user's own MIDlet. */
type Local = ServedJar | LiveSuite | LiveJava;

async function openLocal(midlet: string, options: Options<typeof JAVA_OPTIONS>, output: Output): Promise<Local> {
  const report = (message: string) => output.err(`${message}\n`);
  if (isJava(midlet))
    return new (await import("./java/LiveJava.ts")).LiveJava(midlet, readJavaSettings(options), report);
  const jar = openPacked(midlet) ?? openJar(midlet);
  return jar ? new ServedJar(jar) : new LiveSuite(midlet, report);
}

async function listen(server: Server, host: string, port: number, tries: number): Promise<void> {
  try {
    await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, host, resolve));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && tries > 1) return listen(server, host, port + 1, tries - 1);
    throw new BadInput(code === "EADDRINUSE" ? `port ${port} is in use; choose another with --port` : message);
  }
}

function respond(request: IncomingMessage, response: ServerResponse, start?: string, local?: Local): void {
  const live = local instanceof ServedJar ? undefined : local;
  const path = (request.url ?? "/").split("?")[0].replace(/\/$/, "/index.html");
  const send = (status: number, extension: string, body: string | Buffer) => {
    const gzip = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
    // sandbox.html has a policy of its own, which a header could only narrow.
    const policy = path === "/index.html" ? PAGE_POLICY : extension === ".js" && scriptPolicyOf(path);
    response.writeHead(status, {
      "content-type": CONTENT_TYPES[extension] ?? "application/octet-stream",
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      ...(policy && { "content-security-policy": policy }),
      ...(gzip && { "content-encoding": "gzip" }),
    });
    response.end(gzip ? gzipSync(body) : body);
  };
  const isPlainSite = !start && !local;
  const jarFile = local && "files" in local && local.files.get(path);

  if (jarFile) send(200, extname(path), jarFile);
  else if (!isPlainSite && path === "/index.html") {
    // A page without a version starts no service worker, and makes an earlier one leave.
    send(200, ".html", readText(join(BUILT_SITE, path)).replace(/ data-version="\w+"/, ""));
  } else if (!isPlainSite && path === "/suites/index.json") {
    const { suites }: Catalog = JSON.parse(readText(join(BUILT_SITE, path)));
    const catalog: Catalog = local
      ? {
          suites: [local.entry, ...suites],
          start: local.entry.id,
          watch: live !== undefined,
          rebuilds: live && "files" in live,
        }
      : { suites, start };
    send(200, ".json", JSON.stringify(catalog));
  } else if (live && path === "/suites/changes") {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" }).flushHeaders();
    response.on(
      "close",
      live.watcher.onChange(() => response.write("data: changed\n\n")),
    );
  } else if (live && path === `/suites/${live.entry.id}.json`) {
    try {
      send(200, ".json", JSON.stringify(live.compile()));
    } catch (error) {
      send(422, ".txt", (error as Error).message);
    }
  } else {
    // Normalising from the root drops any "..", so the path stays inside the site.
    const file = join(BUILT_SITE, normalize(`/${path}`));
    if (existsSync(file) && statSync(file).isFile()) send(200, extname(file), readFileSync(file));
    else send(404, ".txt", "Not found");
  }
}
