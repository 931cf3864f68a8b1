/**
 * The frame that holds every sandbox's worker. Its origin is nobody's, so it has no storage and cannot reach the page,
 * and its policy, which its workers inherit, lets it fetch nothing. It is made from text, and so needs no network.
 */
import { FRAME_SCRIPT } from "./frame-script.js";
import runtimeAddress from "./inside/game.worker.js?worker&url";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** A spare waits this long to start, so that it does not slow the answer that someone is waiting for. */
const SPARE_MILLISECONDS = 200;

interface Frame {
  readonly element: HTMLIFrameElement;
  /** The library and the host, in one script. */
  readonly runtime: Blob;
}

async function makeFrame(): Promise<Frame> {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.hidden = true;
  element.title = "The sandbox of users' games";
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  const loaded = new Promise((resolve) => (element.onload = resolve));
  document.body.append(element);
  try {
    const response = await fetch(runtimeAddress);
    if (!response.ok) throw new Error(response.statusText);
    const runtime = new Blob([await response.arrayBuffer()], { type: "text/javascript" });
    await loaded;
    return { element, runtime };
  } catch {
    element.remove();
    throw new Error("The part of the app that runs users' games could not be fetched. Go online, and try again.");
  }
}

export interface FreshWorker {
  readonly port: MessagePort;
  /** For a frame that has stopped answering. The next worker gets another. */
  dropFrame(): void;
}

let frame: Promise<Frame> | undefined;
let spares: Promise<FreshWorker>[] = [];
let sparesWanted = 1;
let timer: ReturnType<typeof setTimeout> | undefined;

async function startWorker(): Promise<FreshWorker> {
  const own = (frame ??= makeFrame());
  function forget(): void {
    if (frame === own) [frame, spares] = [undefined, []];
  }
  own.catch(forget);
  const { element, runtime } = await own;
  const { port1, port2 } = new MessageChannel();
  element.contentWindow!.postMessage(runtime, "*", [port2]);
  return {
    port: port1,
    dropFrame() {
      forget();
      element.remove();
    },
  };
}

function addSpares(): void {
  while (spares.length < sparesWanted) {
    const spare = startWorker();
    spare.then(({ port }) => port.postMessage({ kind: "rehearse" })).catch(() => undefined);
    spares.push(spare);
  }
}

/** A worker in which no user's code has run. It is never used for a second version, so nothing is left over. */
export function takeWorker(): Promise<FreshWorker> {
  const worker = spares.shift() ?? startWorker();
  clearTimeout(timer);
  timer = setTimeout(addSpares, SPARE_MILLISECONDS);
  return worker;
}

/** For a page where versions follow each other quickly. A version takes one worker to check, and one to work. */
export function keepSpares(): void {
  sparesWanted = 2;
  addSpares();
}
