// A chat bot's loop. Here the chat is standard input and output.
// With a seat's link or an invitation, it plays at a shared table: node examples/chat-bot.js 'LINK'
// Without one, it runs a fight itself: printf 'start\nbounding\nhint\n' | node examples/chat-bot.js
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

function situation({ pending, outcome }) {
  if (outcome) return `The fight is over: ${outcome.result ?? outcome.winner ?? JSON.stringify(outcome)}.`;
  if (pending.kind === "question") return `${pending.prompt} [${pending.options.join(", ")}]`;
  return pending.kind === "dice" ? `Roll ${pending.count}d${pending.sides}, and give the faces.` : "Waiting.";
}

/** Plays a seat through the routes, and needs no library. A message is an answer, `say TEXT`, `undo` or `auto`. */
async function seatAt(link) {
  const [, host, id, given] = /^(.*)#\/table\/([^?]+)\?token=([\w-]+)/.exec(link) ?? [];
  if (!given) throw new Error("Give a table's link, which ends in #/table/ID?token=TOKEN.");
  let token = given;
  let latest;
  let isAuto = false;
  let talkAfter = 0;

  async function ask(route, body) {
    // What comes of a command is read from the stream, like everyone else's, so its reply is not wanted.
    const headers = { Authorization: `Bearer ${token}`, Prefer: "return=minimal" };
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const reply = await fetch(`${host}api/tables/${id}/${route}`, { headers, ...request });
    if (reply.ok) return reply;
    throw Object.assign(new Error((await reply.json()).error.message), { status: reply.status });
  }

  const send = (route, body) => ask(route, body).catch((error) => console.log(error.message));
  const command = (body) => send("commands", { revision: latest.revision, after: latest.cursor, command: body });

  function playAsUsual() {
    const { pending } = latest.view;
    if (pending?.kind === "question") return command({ kind: "answer", answers: [pending.default] });
    if (pending?.kind === "dice") return command({ kind: "roll" });
  }

  /** After a break the question is put again, since an answer may have been lost. */
  function takeUpdate(update, isFirst) {
    const hasMoved = isFirst || update.revision !== latest.revision;
    latest = update;
    for (const { text } of update.log) console.log(text);
    const { status, undoRequest, viewer } = update.view.table;
    if (hasMoved) console.log(status === "ended" ? "The referee has ended the game." : situation(update.view));
    if (status !== "playing") process.exit();
    if (undoRequest?.waitingFor.includes(viewer)) void command({ kind: "consent", agrees: true });
    else if (isAuto && hasMoved) void playAsUsual();
  }

  function takeTalk(lines) {
    for (const { name, text } of lines) console.log(`${name}: ${text}`);
    talkAfter = lines.at(-1).number;
  }

  /** Reads the stream until it breaks, and then asks for what it has missed. */
  async function follow(onUpdate) {
    for (; ; await new Promise((resolve) => setTimeout(resolve, 1000))) {
      try {
        const reply = await ask(`updates?${new URLSearchParams({ talkAfter, after: latest?.cursor ?? "" })}`);
        let [event, updates] = ["", 0];
        for await (const line of createInterface({ input: Readable.fromWeb(reply.body) })) {
          if (line.startsWith("event: ")) event = line.slice(7);
          if (!line.startsWith("data: ")) continue;
          if (event === "update") onUpdate(takeUpdate(JSON.parse(line.slice(6)), updates++ === 0));
          if (event === "talk") takeTalk(JSON.parse(line.slice(6)));
          if (event === "fault") console.log(JSON.parse(line.slice(6)).error.message);
        }
      } catch (error) {
        if (error.status === 401 || !latest) throw error;
      }
    }
  }

  const { viewer, seats } = await (await ask("summary")).json();
  if (viewer === "watcher") {
    const free = seats.findIndex(({ player, computer }) => !player && !computer);
    if (free < 0) throw new Error("No seat is free. Ask the referee for one.");
    ({ token } = await (await ask(`seats/${free}`, { name: "Bot" })).json());
  }
  await new Promise((resolve) => void follow(resolve));
  return function hear(message) {
    const { pending } = latest.view;
    isAuto ||= message === "auto";
    if (message === "auto") return playAsUsual();
    if (message === "undo") return command({ kind: "undo" });
    if (message.startsWith("say ")) return send("talk", { text: message.slice(4) });
    if (pending.kind === "dice") return command({ kind: "dice", faces: message.split(/[ ,]+/) });
    const answer = pending.options?.find((option) => String(option) === message) ?? message;
    return command({ kind: "answer", answers: [answer] });
  };
}

/** Runs a fight with the library, and keeps nothing between messages but its save. */
async function ownFight() {
  const { loadSession, SandtableError, startSession } = await import("sandtable");
  const { engagement } = (await import("sandtable/games/danger-close")).dangerClose.procedures;
  const [{ input }] = Object.values(engagement.examples);
  let save;

  return function hear(message) {
    const isNew = message === "start" || !save;
    const session = isNew ? startSession(engagement, input) : loadSession(engagement, save);
    const told = isNew ? 0 : session.log("squad").length;
    try {
      if (!isNew && message === "hint") return console.log(`Try ${session.hint().decisions[0].best}.`);
      if (!isNew && message === "undo") session.undo();
      else if (!isNew) session.answer(message);
    } catch (error) {
      if (error instanceof SandtableError) return console.log(error.message);
      throw error;
    }
    save = JSON.stringify(session.save());
    for (const { text } of session.log("squad").slice(told)) console.log(text);
    console.log(situation(session.view("squad")));
  };
}

const [link] = process.argv.slice(2);
const hear = await (link ? seatAt(link) : ownFight());
for await (const message of createInterface({ input: process.stdin })) await hear(message.trim());
