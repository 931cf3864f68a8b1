import { parse } from "node:path";
import type { Changed } from "../../campaign/changes.js";
import { fightProcedures, procedureOf, type OpenCampaign } from "../../campaign/open.js";
import { overviewOf } from "../../campaign/overview.js";
import { setUp, type CampaignSetup } from "../../campaign/setup.js";
import { checkNoneDue, usualSettings, stepOf, stepsOffered } from "../../campaign/steps.js";
import type { Played } from "../../campaign/types.js";
import { SandtableError } from "../../engine/definition/errors.js";
import type { Procedure } from "../../engine/definition/procedure.js";
import { capitalised, matchName } from "../../formats/names.js";
import { jsonText } from "../../formats/printable.js";
import { inWords } from "../../formats/wording/labels.js";
import { FileChanged } from "../../node/write-file.js";
import { resumeSession } from "../../session/open.js";
import type { Session } from "../../session/session.js";
import { hasFlag, valuesOf, type Token } from "../arguments/arguments.js";
import { badFlag, flagsNamed } from "../arguments/flags.js";
import type { Call, Command } from "../command.js";
import { readJob } from "../job/job.js";
import { warn } from "../output/output.js";
import { REPORT_FLAG, type GameFiles } from "../play/game-files.js";
import { filesFor, FIXED_BY_A_SAVE, gameAsJson, SEAT_FLAGS, sessionOptions, sit } from "../play/sitting.js";
import { LATEST, tellOfChange } from "./display.js";
import { namesAsWords, personNamed, playable, procedureNamed, rosterOf } from "./naming.js";
import { onCampaign, savesAfter, type StoredCampaign } from "./stored.js";

const PAUSE_MILLISECONDS = 500;
const FIXED_ONCE_BEGUN = [...FIXED_BY_A_SAVE, "as", "who", "without", "title"];

/** With no word for it: the game in progress, the fight that the scenario is for, or else a step that is due. */
function procedureMeant(open: OpenCampaign, word: string | undefined, tokens: readonly Token[]): Procedure {
  const { campaign, game } = open;
  if (word !== undefined) return procedureOf(open, procedureNamed(open, word));
  const isScenario = hasFlag(tokens, "example") || hasFlag(tokens, "input");
  const current = campaign.playing ?? (isScenario ? undefined : stepsOffered(open).find(({ due }) => due));
  if (current) return procedureOf(open, current.procedure);
  const [fights, [example = ""]] = [fightProcedures(game), valuesOf(tokens, "example")];
  return fights.find(({ examples = {} }) => matchName(example, Object.keys(examples))) ?? fights[0]!;
}

function whoGoes({ flags }: Call, open: OpenCampaign): number[] | undefined {
  const roster = rosterOf(open);
  // A name may hold a comma.
  const names = (text: string): string[] => (roster.some(({ name }) => name === text) ? [text] : text.split(","));
  const named = (flag: string): number[] =>
    flags
      .all(flag)
      .flatMap(names)
      .map((name) => personNamed(open, roster, name, flag));
  if (!flags.has("who") && !flags.has("without")) return undefined;
  const fit = open.campaign.roster.filter(({ sheet }) => !open.rules.staysBehind?.(sheet)).map(({ id }) => id);
  return (flags.has("who") ? named("who") : fit).filter((id) => !named("without").includes(id));
}

/** The force's own fields are not the command line's to set. */
function warnOfOwned({ io, fieldFlags }: Call, { owned }: CampaignSetup, stored: StoredCampaign): void {
  for (const { flag, path } of fieldFlags.filter((each) => owned.includes(each.path.split(".")[0]!))) {
    const cure = `To change the force, use ${stored.command("edit")}`;
    warn(io, `The campaign fills in ${path.split(".")[0]}, so ${flag} can say only where they start. ${cure}`);
  }
}

/** A fight is called after its scenario's file, or else its example. */
function scenarioName({ flags, filesRead, procedure }: Call): string | undefined {
  const file = flags.all("input").find((text) => filesRead.includes(text));
  if (file !== undefined) return capitalised(parse(file).name.replace(/[-_]+/g, " "));
  const [example, names] = [flags.text("example"), Object.keys(procedure!.examples ?? {})];
  return example === undefined ? undefined : inWords(matchName(example, names) ?? names[0]!);
}

async function begin(call: Call, stored: StoredCampaign, word: string | undefined): Promise<Changed> {
  const [{ flags, fieldFlags }, { open }, { name: procedure, examples = {} }] = [call, stored, call.procedure!];
  const step = stepOf(open, procedure);
  const stray = ["undo", ...(step ? ["as", "who", "without"] : [])].find((flag) => flags.has(flag));
  if (stray)
    throw badFlag(stray, `--${stray} is for a ${stray === "undo" ? "game in progress" : "fight"}. Leave it out.`);
  if (!step && word === undefined && !flags.has("example") && !flags.has("input") && fieldFlags.length === 0)
    throw badFlag(
      "example",
      `Give the scenario with --input FILE, or with --example and one of ${Object.keys(examples).join(", ")}.`,
    );
  if (!step) stored.explaining(() => checkNoneDue(open));
  const request = { procedure, side: flags.text("as"), who: whoGoes(call, open) };
  const settings = step ? usualSettings(open.campaign, procedure, step) : {};
  let setup!: CampaignSetup;
  const job = await readJob(call, ({ input, house }) => {
    return (setup = setUp(open, { ...request, input: { ...settings, ...(input as object) }, house }));
  });
  warnOfOwned(call, setup, stored);
  for (const remark of setup.remarks) warn(call.io, remark);
  const title = flags.text("title") ?? (step || setup.input.title ? undefined : scenarioName(call));
  const options = sessionOptions(call, job, step ? undefined : setup.side);
  return stored.tried({
    kind: "begin",
    ...request,
    side: setup.side,
    input: setup.input,
    house: setup.house,
    title,
    options,
  });
}

function checkResumable({ flags, fieldFlags, procedure }: Call, stored: StoredCampaign, playing: Played): void {
  const fixed = FIXED_ONCE_BEGUN.find((flag) => flags.has(flag)) ?? fieldFlags[0]?.path;
  if (fixed === undefined && procedure!.name === playing.procedure) return;
  const cure = `Go on with ${stored.command("play")}, or give it up with ${stored.command("abandon")}`;
  throw badFlag(fixed ?? "procedure", `${playing.title} is still in progress, and nothing else can begin. ${cure}`);
}

/** Puts the game into the campaign's file, which a note or another sitting may have changed meanwhile. */
async function foldIn(call: Call, before: StoredCampaign, session: Session, files: GameFiles): Promise<StoredCampaign> {
  const sitting = before.sittingFile()!;
  const stored = await before.reread(call.catalog).catch((error: unknown) => {
    if (!(error instanceof SandtableError)) throw error;
    files.save();
    const kept = `The answers given here are in ${files.saveFile}, which the campaign's next play needs beside it.`;
    throw new SandtableError(error.code, `${error.message} ${kept}`);
  });
  if (stored.sittingFile() !== sitting || files.isOvertaken) {
    files.save();
    throw new FileChanged(
      before.file,
      `Another command has played on. The answers given here are in ${files.saveFile}.`,
    );
  }
  const { campaign } = stored.open;
  const keep = { id: campaign.playing!.id, session };
  stored.write(
    session.outcome === null
      ? { campaign: { ...campaign, revision: campaign.revision + 1 }, keep }
      : stored.tried({ kind: "record", save: session.save() }),
  );
  return stored;
}

function resume(call: Call, stored: StoredCampaign, playing: Played): [Session, GameFiles] {
  checkResumable(call, stored, playing);
  if (!call.flags.has("force")) stored.checkNoSitting(playing);
  const { save, bytes = new Uint8Array() } = stored.saveOf(playing);
  const session: Session = resumeSession(call.procedure!, save, true);
  const files = filesFor(call, session, { file: stored.sittingFile()!, bytes, isTemporary: true }, true);
  if (!call.flags.has("undo")) return [session, files];
  session.undo();
  files.isSaved = false;
  return [session, files];
}

async function start(call: Call, stored: StoredCampaign, word: string | undefined): Promise<[Session, GameFiles]> {
  const begun = await begin(call, stored, word);
  const [{ session }, saves] = [begun.keep!, savesAfter(stored.open.saves, begun)];
  const file = stored.sittingFile({ ...stored.open, campaign: begun.campaign, saves })!;
  const files = filesFor(call, session, { file, bytes: new Uint8Array(), isTemporary: true }, false);
  stored.write(begun, saves);
  return [session, files];
}

/** Marking rewrites the whole file, so it waits for the players to pause. Gives a way to stop waiting. */
function markAtFirstPause({ io }: Call, stored: StoredCampaign, files: GameFiles): () => void {
  const timer = setTimeout(() => {
    stop();
    try {
      files.save();
      stored.markSitting();
    } catch (error) {
      // Whatever stands in the way is reported when the sitting ends.
      if (!(error instanceof SandtableError)) throw error;
    }
  }, PAUSE_MILLISECONDS);
  const postpone = (): void => void timer.refresh();
  function stop(): void {
    clearTimeout(timer);
    io.stdin.off("data", postpone);
  }
  io.stdin.on("data", postpone);
  return stop;
}

async function run(call: Call, stored: StoredCampaign, word: string | undefined): Promise<void> {
  if (call.operands[1] !== word) throw badFlag("procedure", `Put ${call.operands[1]} directly after the file.`);
  const { playing } = stored.open.campaign;
  const [session, files] = playing ? resume(call, stored, playing) : await start(call, stored, word);
  const stopWaiting = markAtFirstPause(call, stored, files);
  const game = await sit(call, session, files, playing !== null)
    .finally(stopWaiting)
    .catch(async (error: unknown) => {
      // The answers so far are kept, whether or not they can be folded in.
      if (error instanceof SandtableError) await foldIn(call, stored, session, files).catch(() => undefined);
      throw error;
    });
  const after = await foldIn(call, stored, session, files);
  if (call.flags.has("json")) {
    call.io.stdout.write(jsonText({ ...gameAsJson(game), campaign: overviewOf(after.open, LATEST) }));
    return;
  }
  call.io.stdout.write("\n");
  await tellOfChange(call, after, session.outcome === null ? "Saved." : undefined);
}

export const command: Command = {
  usage: "FILE [FIGHT | STEP]",
  description:
    "The campaign puts its force into the scenario, and records the game when it ends. Answers may also come from a pipe. Name the file with --help to see the scenario's fields.",
  examples: [
    "sandtable campaign play squad.json mission --example",
    "sandtable campaign play squad.json downtime",
    "sandtable campaign play platoon.json --input bridge.yaml --as defender",
  ],
  operands: 2,
  flags: {
    as: { value: "SIDE", summary: "The side that the force takes" },
    who: { value: "NAMES", repeats: true, summary: "Only these go; by default, all who are fit" },
    without: { value: "NAMES", repeats: true, summary: "These stay behind" },
    title: { value: "TEXT", summary: "What the fight is called" },
    undo: { summary: "First take back the last action, as in a game that is over" },
    ...SEAT_FLAGS,
    side: { ...SEAT_FLAGS.side!, summary: "A side that a person plays, or all, or none; by default the force's" },
    ...REPORT_FLAG,
    ...flagsNamed(
      "svg",
      "example",
      "input",
      "set",
      "limit",
      "choose",
      "policy",
      "goal",
      "effort",
      "house",
      "force",
      "json",
    ),
  },
  open: onCampaign((stored, [word], tokens) => {
    const { open } = stored;
    const names = namesAsWords(open);
    const words: Record<string, readonly string[]> = {
      "": word === undefined ? [...playable(open).keys()] : [],
      as: open.rules.sides,
      who: names,
      without: names,
    };
    return {
      procedure: procedureMeant(open, word, tokens),
      candidates: (flag) => words[flag],
      run: (call) => run(call, stored, word),
    };
  }),
};
