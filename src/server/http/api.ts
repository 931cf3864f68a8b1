/** Puts the routes behind their guards. */
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono, type Context } from "hono";
import { z } from "zod";
import { SandtableError } from "../../engine/definition/errors.js";
import { parseWith } from "../../engine/run/input.js";
import type { Access } from "../tables/index.js";
import { readBody } from "./body.js";
import { checkSameOrigin } from "./callers.js";
import type { HttpLimits } from "./limits.js";
import { openApiOf } from "./openapi.js";
import { HttpRefusal, sendJson, sendRefusal } from "./replies.js";
import { route, type Route } from "./route.js";
import { routesOf, type Services } from "./routes.js";

type NodeContext = Context<{ Bindings: HttpBindings }>;

export interface ApiOptions extends Services {
  readonly limits: HttpLimits;
  readonly publicUrl?: string;
  onNotice(message: string): void;
}

const INTERNAL = JSON.stringify({
  error: {
    code: "internal",
    message: "This is a fault in sandtable. Whoever runs the host can see where in its output.",
    path: null,
    rule: null,
  },
});

function withSchema(routes: Record<string, Route>, version: string): Record<string, Route> {
  let text: string | undefined;
  const all: Record<string, Route> = {
    ...routes,
    "GET /api/openapi.json": route({
      name: "getSchema",
      summary: "Gives this document",
      who: "anyone",
      reply: z.looseObject({ openapi: z.string() }),
      answer: () => (text ??= JSON.stringify(openApiOf(all, version))),
    }),
  };
  return all;
}

export function apiOf(options: ApiOptions): Hono<{ Bindings: HttpBindings }> {
  const { callers, limits, publicUrl, onNotice } = options;

  async function identify({ who }: Route, { env, req }: NodeContext): Promise<Access | undefined> {
    if (who === "table") return callers.atTable(env.incoming, req.param("id")!);
    if (who === "hostOrTable") return callers.hostOrAtTable(env.incoming, req.param("id")!);
    if (who === "host") await callers.host(env.incoming);
    return undefined;
  }

  async function answer(route: Route, context: NodeContext): Promise<void> {
    const { incoming: request, outgoing: response } = context.env;
    checkSameOrigin(request, publicUrl);
    // Nothing is read or parsed for a stranger.
    const access = await identify(route, context);
    const query = route.query ? parseWith(route.query, { ...context.req.query() }, "The query") : {};
    const limit = route.bodyLimit ?? "requestBytes";
    const sent = request.method === "POST" ? await readBody(request, limit, limits[limit]) : {};
    const body = route.body ? parseWith(route.body, sent, "The body") : sent;
    const reply = await route.answer({ access, parameters: context.req.param(), query, body, request, response });
    if (route.events) return;
    const isDeclined = route.isReplyOptional && /\breturn=minimal\b/.test(String(request.headers.prefer));
    if (!route.reply || isDeclined) return sendJson(response, 204);
    sendJson(response, route.status ?? 200, typeof reply === "string" ? reply : JSON.stringify(reply));
  }

  function refuse({ env: { outgoing } }: NodeContext, error: unknown, name: string): Response {
    if (outgoing.headersSent || outgoing.destroyed) outgoing.destroy();
    else if (error instanceof SandtableError) sendRefusal(outgoing, error);
    else {
      // The route is named by its pattern, so that nothing that the caller sent is printed.
      onNotice(`A fault in ${name}: ${(error as Error | undefined)?.stack ?? String(error)}`);
      sendJson(outgoing, 500, INTERNAL);
    }
    return RESPONSE_ALREADY_SENT;
  }

  const byPath = new Map<string, Record<string, Route>>();
  for (const [name, route] of Object.entries(withSchema(routesOf(options), options.info().version))) {
    const [method, path] = name.split(" ") as [string, string];
    byPath.set(path, { ...byPath.get(path), [method]: route });
  }

  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const [path, byMethod] of byPath) {
    const allowed = Object.keys(byMethod).join(", ");
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), (context) => {
      const { method = "" } = context.env.incoming;
      const route = byMethod[method];
      if (route)
        return answer(route, context).then(
          () => RESPONSE_ALREADY_SENT,
          (error) => refuse(context, error, `${method} ${path}`),
        );
      const message = `${path} takes ${allowed}, not ${method}.`;
      return refuse(
        context,
        new HttpRefusal(405, { code: "bad-input", message, path: "method" }, { Allow: allowed }),
        path,
      );
    });
  }
  return app.notFound((context) => {
    const message = "There is no such route. /api/openapi.json lists them.";
    return refuse(context, new HttpRefusal(404, { code: "unknown-name", message, path: "route" }), "a route");
  });
}
