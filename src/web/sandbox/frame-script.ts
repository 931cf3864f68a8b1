/** A sandbox may send this many characters at once, and this many messages unasked in a second. */
export const MOST_CHARACTERS = 50_000_000;
const MOST_MESSAGES = 1_000;

/**
 * All that runs in the frame itself. It starts a worker for each port that the page hands it, and passes on only
 * text, so a game holds no line to the page and cannot forge the frame's own notices, which are objects. The app's
 * policy admits it by its hash; see `vite.config.js`.
 */
export const FRAME_SCRIPT = `
let address;
onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const worker = new Worker((address ??= URL.createObjectURL(data)));
  let [count, since] = [0, Date.now()];
  const end = (notice) => {
    worker.onmessage = null;
    worker.terminate();
    if (notice) port.postMessage({ notice });
    port.close();
  };
  port.onmessage = ({ data }) => {
    if (data === "end") return end();
    if (data === "ping") return port.postMessage({ notice: "pong" });
    count--;
    worker.postMessage(data);
  };
  worker.onmessage = ({ data }) => {
    if (Date.now() - since > 1000) [count, since] = [0, Date.now()];
    if (typeof data !== "string" || ++count > ${MOST_MESSAGES}) end("unasked");
    else if (data.length > ${MOST_CHARACTERS}) end("large");
    else port.postMessage(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    port.postMessage({ notice: "error" });
  };
};
`;
