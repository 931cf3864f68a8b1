/** The app, as a host serves it. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { folderRoutes } from "../../node/static-server.js";
import { isOwnName } from "./addresses.js";

/** By this the app knows that it is on a host, with no request that would fail anywhere else. */
const HOST_MARK = '<meta name="sandtable-host" content="yes" />';

/** No other site may frame the app, and so trick a player into a tap. */
const PAGE_HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'self'",
  "X-Frame-Options": "SAMEORIGIN",
  "Referrer-Policy": "no-referrer",
};

export interface WebAppOptions {
  /** The built app. */
  readonly folder: string;
  /** The text of `games.json`, where there are users' games for the app to run. */
  readonly games?: string;
  readonly publicUrl?: string;
}

export async function webAppOf({ folder, games, publicUrl }: WebAppOptions): Promise<Hono> {
  const own = new Hono()
    .use(async (context, next) => {
      for (const [name, value] of Object.entries(PAGE_HEADERS)) context.header(name, value);
      await next();
      // These are named by their content. On a local network no service worker keeps them.
      if (context.res.ok && context.req.path.startsWith("/assets/"))
        context.res.headers.set("Cache-Control", "max-age=31536000, immutable");
    })
    .on("GET", ["/", "/index.html"], async (context) => {
      const page = await readFile(join(folder, "index.html"), "utf8");
      return context.html(page.replace("</head>", `${HOST_MARK}</head>`));
    })
    .get("/games.json", async (context, next) => {
      if (games === undefined) return next();
      if (isOwnName(new URL(context.req.url).hostname, publicUrl))
        return context.body(games, 200, { "Content-Type": "application/json" });
      return context.text("This host does not go by that name. Give its address to --url.\n", 403);
    });
  return folderRoutes(folder, "/", own);
}
