import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { SandtableError } from "../../engine/definition/errors.js";
import { printable } from "../../formats/printable.js";
import { siteGameOf, withoutNamesakes } from "../../node/site-games.js";
import { writeSite } from "../../node/write-site.js";
import type { Command } from "../command.js";
import { badFlag, flagsNamed } from "../arguments/flags.js";
import { checkOwnFile } from "../files.js";
import { writeLines } from "../output/output.js";
import { builtApp, pagesOf } from "../serving.js";

export const command: Command = {
  usage: "--load FILE --out DIR",
  description:
    "It works under any path, and offline after one visit. Write it again to update it: " +
    "files that are not its own are left alone. Anyone who can open the site can read the game's code.",
  examples: ["sandtable site --load examples/pig.js --out pig-site"],
  flags: { ...flagsNamed("load"), out: { value: "DIR", summary: "The folder to write" }, ...flagsNamed("force") },
  async run(call) {
    const { flags, io, catalog, filesRead } = call;
    const [folder, app] = [flags.text("out"), builtApp()];
    if (!folder)
      throw badFlag("out", "Name the folder to write, as in: sandtable site --load my-game.js --out my-site");
    if (((existsSync(folder) ? realpathSync(folder) : resolve(folder)) + sep).startsWith(realpathSync(app) + sep)) {
      throw badFlag("out", `${folder} is in Sandtable's own copy of the app. Choose another folder.`);
    }
    const onFile = (path: string): void => void filesRead.push(path);
    const games = withoutNamesakes(flags.all("load").map((file) => siteGameOf(file, { onFile })));
    function checkReplaceable(path: string): void {
      checkOwnFile(call, "out", path);
      if (flags.has("force")) return;
      const cure = "Choose another folder, or add --force to overwrite it. Nothing was changed.";
      throw new SandtableError("bad-file", `${path} is in the way, and is not as site wrote it. ${cure}`, {
        path: "out",
      });
    }
    writeSite(folder, { app, games, checkReplaceable });
    const pages = await pagesOf(games, catalog, "");
    const lines = [`Wrote the site to ${folder}. Put that folder on any static host.`];
    writeLines(
      io,
      [...lines, ...(pages.length > 0 ? ["After its address, these lead to:", ...pages] : [])].map(printable),
    );
  },
};
