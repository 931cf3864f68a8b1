import { serveFolder } from "../../node/static-server.js";
import type { Command } from "../command.js";
import { untilInterrupted } from "../run-lab.js";
import { builtApp, PORT_FLAG, readPort } from "../serving.js";

export const command: Command = {
  usage: "[--port N]",
  description: "It listens on 127.0.0.1 alone, until Ctrl-C. After one visit, the app works without it.",
  flags: { port: PORT_FLAG },
  async run({ flags, io }) {
    const port = readPort(flags);
    const site = await serveFolder(builtApp(), port);
    io.stdout.write(`Sandtable is at ${site.url}\n`);
    io.stderr.write("Open it in a browser. Ctrl-C stops it.\n");
    await untilInterrupted();
    await site.close();
  },
};
