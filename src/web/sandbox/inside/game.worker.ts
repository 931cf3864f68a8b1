/** A sandbox's worker. The build makes one script of it, since it can fetch nothing. */
import { Budget } from "../../../engine/odds/budget.js";
import { answer } from "../../threads/answer.js";
import type { Message, Request } from "../messages.js";
import { loadGame, type LoadedGame } from "./load.js";
import { readSource } from "./source.js";

const MILLISECONDS_BETWEEN_SIGNS = 500;
const MOST_RULES_BETWEEN_LOOKS = 128;

const send = (message: Message): void => postMessage(JSON.stringify(message));

/** Until a game has loaded, only its own code is running, and nothing shows that it will ever end. */
let isLoading = false;
let [signedAt, lookedAt, stride, untilLook] = [0, 0, 1, 0];

/** Tells the page that work is getting on. An endless loop in a rule begins no rule and counts no work, and so falls silent. */
function showLife(): void {
  const now = performance.now();
  // Reading the clock costs more than a quick rule does.
  untilLook = stride = now - lookedAt < 2 ? Math.min(2 * stride, MOST_RULES_BETWEEN_LOOKS) : 1;
  lookedAt = now;
  if (isLoading || now - signedAt < MILLISECONDS_BETWEEN_SIGNS) return;
  signedAt = now;
  send({ kind: "alive" });
}

const onRule = (): void => void (--untilLook > 0 || showLife());
Budget.onWork = showLife;

const REHEARSAL = `export default ({ defineGame, defineCheck, z }) => defineGame({ id: "spare", procedures: { roll:
  defineCheck({ input: z.object({ dice: z.int().default(2) }), resolve: (t, { dice }) => ({ top: t.pool(dice, 6)[0] }) }) } })`;

async function rehearse(): Promise<void> {
  const host = await loadGame(REHEARSAL, "", onRule).host;
  const setup = { procedure: "spare/roll", input: {}, house: {} };
  await Promise.all([
    host.describe(),
    host.run({ kind: "check", ...setup }),
    host.run({ kind: "odds", ...setup, choose: {} }),
  ]);
}

let game: LoadedGame | undefined;

async function respond({ id, method, args, wantsProgress }: Extract<Request, { kind: "call" }>): Promise<void> {
  const report = wantsProgress ? (value: unknown): void => send({ kind: "progress", id, value }) : undefined;
  try {
    const host = await game!.host;
    stride = untilLook = 1;
    send({ kind: "result", id, value: await answer(host, method, args, report) });
  } catch (error) {
    send({ kind: "fault", id, value: game!.faultOf(error) });
  }
}

function languageOf(source: string): string {
  try {
    return readSource(source).language;
  } catch {
    return "js";
  }
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === "rehearse") void rehearse();
  else if (request.kind === "call") void respond(request);
  else if (request.kind === "language") send({ kind: "result", id: request.id, value: languageOf(request.source) });
  else {
    isLoading = true;
    game = loadGame(request.source, request.version, onRule);
    // Each call reports a failure to load.
    void game.host.catch(() => undefined).then(() => (isLoading = false));
  }
});

// A worker's own workers would be as confined as it is, but could outnumber any device's cores.
Reflect.deleteProperty(globalThis, "Worker");
// The engine's frames may stand between a fault and the user's line.
Reflect.set(Error, "stackTraceLimit", 30);
send({ kind: "alive" });
