import { printable } from "../../formats/printable.js";
import type { LiveGames } from "../../node/live-games.js";
import { serveFolder } from "../../node/static-server.js";
import type { Call, Command } from "../command.js";
import { warn } from "../output/output.js";
import { untilInterrupted } from "../run-lab.js";
import { builtApp, pagesOf, PORT_FLAG, readPort } from "../serving.js";

async function follow({ flags, io }: Call): Promise<LiveGames | undefined> {
  if (!flags.has("load")) return undefined;
  const { followGames } = await import("../../node/live-games.js");
  return followGames(flags.all("load"), (change) => {
    if ("game" in change) io.stderr.write(printable(`Reloaded ${change.game.title}.`) + "\n");
    else warn(io, `${change.fault} The last good version stays.`);
  });
}

export const command: Command = {
  usage: "[--load FILE] [--port N]",
  description: "It listens on 127.0.0.1 alone, until Ctrl-C. After one visit, the app works without it.",
  examples: ["sandtable serve --load examples/pig.js"],
  flags: {
    load: {
      value: "FILE",
      repeats: true,
      summary: "Add your own game, and reload it on each change; this runs its code",
    },
    port: PORT_FLAG,
  },
  async run(call) {
    const { flags, io, catalog } = call;
    const [port, app, live] = [readPort(flags), builtApp(), await follow(call)];
    const site = await serveFolder(app, port, "/", live?.routes);
    const pages = await pagesOf(live?.first ?? [], catalog, site.url);
    io.stdout.write(`Sandtable is at ${site.url}\n`);
    io.stderr.write([...pages.map(printable), "Open it in a browser. Ctrl-C stops it.\n"].join("\n"));
    await untilInterrupted();
    live?.close();
    await site.close();
  },
};
