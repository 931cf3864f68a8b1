import { statSync } from "node:fs";
import { SandtableError } from "../../engine/definition/errors.js";
import { valueAt } from "../../engine/definition/json.js";
import { jsonText, shellWord } from "../../formats/printable.js";
import { resumeSession, startSession } from "../../session/open.js";
import type { Session } from "../../session/session.js";
import type { Call, Command } from "../command.js";
import { badFlag, flagsNamed, JOB_FLAGS } from "../arguments/flags.js";
import { readJob } from "../job/job.js";
import { withSave } from "../job/open-save.js";
import { REPORT_FLAG, type ResumedSave } from "../play/game-files.js";
import { filesFor, FIXED_BY_A_SAVE, gameAsJson, SEAT_FLAGS, sessionOptions, sit } from "../play/sitting.js";
import type { TerminalGame } from "../play/terminal-game.js";

async function begin(call: Call): Promise<Session> {
  const job = await readJob(call);
  return startSession(job.procedure, job.input, sessionOptions(call, job));
}

async function resume(call: Call, file: string): Promise<[Session, ResumedSave]> {
  const fixed = FIXED_BY_A_SAVE.find((flag) => call.flags.has(flag));
  if (fixed)
    throw badFlag(fixed, `A save has its own input, rules and seed, so --${fixed} cannot change it. Leave it out.`);
  return withSave(call, file, (save, procedure, bytes) => [resumeSession(procedure, save, true), { file, bytes }]);
}

function howToCarry(session: Session, side: string, file: string): string {
  const force = session.procedure.carry ? Object.keys(session.carry()) : [];
  const hasOthers = session.sides.some((other) => other !== side && force.includes(other));
  if (force.length === 0 || (hasOthers && !force.includes(side))) return "";
  return ` Take the survivors on with --carry ${shellWord(hasOthers ? `${side}=${file}` : file)}`;
}

function conclude({ session, terminal, files, viewer }: TerminalGame, { flags }: Call): void {
  const { outcome } = session;
  if (!files.isSaved) return outcome === null ? terminal.say("The game is not over, and is not saved.") : undefined;
  const loads = flags.all("load").map((file) => ` --load ${shellWord(file)}`);
  terminal.say(
    outcome === null
      ? `Saved. Go on with: sandtable play ${shellWord(files.saveFile!)}${loads.join("")}`
      : `Saved as ${files.saveFile}.${howToCarry(session, viewer, files.saveFile!)}`,
  );
  const hasDecided = session.events.some((event) => event.kind === "answer" && event.by === "player");
  const hasGoal = session.procedure.goal ?? session.asked.goal ?? valueAt(outcome, ["winner"]);
  if (outcome !== null && hasDecided && hasGoal !== undefined)
    terminal.say(`See what cost most with: sandtable review ${shellWord(files.saveFile!)}${loads.join("")}`);
}

export const command: Command = {
  usage: "PROCEDURE | SAVE",
  description:
    "A fight is saved after every answer; name the save to go on with it. Answers may also come from a pipe, one a line.",
  takesProcedure: (word) => !/\.json$/i.test(word) && !statSync(word, { throwIfNoEntry: false })?.isFile(),
  operands: 1,
  flags: {
    ...SEAT_FLAGS,
    ...flagsNamed("save", "svg"),
    ...REPORT_FLAG,
    ...JOB_FLAGS,
    ...flagsNamed("force", "json"),
  },
  async run(call) {
    const { io, flags, procedure } = call;
    const [file] = call.operands;
    if ((file === undefined) === (procedure === undefined)) {
      const cure = "as in: sandtable play danger-close/mission --example. To name a new game's file, use --save.";
      throw new SandtableError("bad-input", `Name a procedure to start or a save to resume, ${cure}`, {
        path: "procedure",
      });
    }
    const [session, resumed] = file === undefined ? [await begin(call)] : await resume(call, file);
    const isResumed = file !== undefined;
    const game = await sit(call, session, filesFor(call, session, resumed, isResumed), isResumed);
    conclude(game, call);
    if (flags.has("json")) io.stdout.write(jsonText(gameAsJson(game)));
  },
};
