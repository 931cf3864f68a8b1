/** Puts the force into the next fight or step, and begins it. */
import type { CampaignStep, Fields } from "../engine/definition/campaign.js";
import { unknownName } from "../engine/definition/errors.js";
import type { HouseRules } from "../engine/definition/house.js";
import { asJson, isRecord, leaves } from "../engine/definition/json.js";
import type { Procedure } from "../engine/definition/procedure.js";
import { matchName } from "../formats/names.js";
import { procedureName } from "../formats/wording/labels.js";
import { startSession } from "../session/open.js";
import type { Session } from "../session/session.js";
import { digestOf } from "./digest.js";
import { checkNonePlaying, fightsOf, recordedAs } from "./entries.js";
import { forceOf, houseOf, keyOf, preparationOf, procedureOf, refuse, type OpenCampaign } from "./open.js";
import { checkNoneDue, usualSettings, offerOf, stepInput, stepOf } from "./steps.js";
import type { Campaign, Change, Person, Played, SetupRequest } from "./types.js";

export interface CampaignSetup {
  /** The scenario with the force in it. It is not checked. Given back as the scenario, it keeps its places. */
  readonly input: Fields;
  /** The campaign's house rules, with any for this game. */
  readonly house: HouseRules;
  /** The top-level fields of the input that the campaign fills in. */
  readonly owned: readonly string[];
  readonly side: string;
  readonly who: readonly number[];
  /** What the players should know of how the force was put in. */
  readonly remarks: readonly string[];
}

export function sideNamed(sides: readonly string[], typed: string): string {
  const side = matchName(typed, sides);
  if (side === undefined) throw unknownName("side for a force", typed, sides, { path: "side" });
  return side;
}

/** The side on which an input names the most of the force, if there is one. */
export function sideWithForce({ campaign, rules }: OpenCampaign, input: Fields): string | undefined {
  const ours = new Set(leaves([forceOf(campaign)]).flatMap(([path, name]) => (path.endsWith(".name") ? [name] : [])));
  const counts = rules.sides.map(
    (side) => leaves(input[side]).filter(([path, name]) => path.endsWith(".name") && ours.has(name)).length,
  );
  const most = Math.max(...counts);
  return most > 0 && counts.indexOf(most) === counts.lastIndexOf(most) ? rules.sides[counts.indexOf(most)] : undefined;
}

function going({ campaign: { roster }, rules }: OpenCampaign, who: readonly number[] | undefined): Person[] {
  const [one, many] = rules.words;
  if (who?.some((id) => !roster.some((person) => person.id === id)))
    refuse(`Only the ${many} on the roster can go.`, "who");
  const people = roster.filter(({ id, sheet }) => (who ? who.includes(id) : !rules.staysBehind?.(sheet)));
  for (const { sheet } of people) {
    const { barred, reason } = rules.staysBehind?.(sheet) ?? {};
    if (barred) refuse(`${sheet.name} cannot go: ${reason}.`, "who");
  }
  if (people.length > 0) return people;
  if (roster.length === 0) refuse(`Nobody is left. Add ${many} to the roster.`, "who");
  return refuse(who ? `Pick at least one ${one} to go.` : `No ${one} is fit to go. Say who goes, or add some.`, "who");
}

function setUpFight(open: OpenCampaign, procedure: Procedure, request: SetupRequest): Omit<CampaignSetup, "house"> {
  const { campaign, game, rules } = open;
  const scenario = fieldsOf(request.input ?? Object.values(procedure.examples ?? {})[0]?.input);
  const side =
    request.side === undefined
      ? (sideWithForce(open, scenario) ?? fightsOf(campaign).at(-1)?.side ?? rules.sides[0]!)
      : sideNamed(rules.sides, request.side);
  const people = going(open, request.who);
  const force = {
    ...forceOf({ ...campaign, roster: people }),
    procedure: keyOf(procedure.name),
    side,
  };
  const preparation = preparationOf(game, houseOf(open, request.house));
  const { input, owned = [], remarks = [] } = rules.deploy(scenario, force, preparation);
  return { input, owned: [side, ...owned], side, who: people.map(({ id }) => id), remarks };
}

function setUpStep(open: OpenCampaign, step: CampaignStep, request: SetupRequest): Omit<CampaignSetup, "house"> {
  const { campaign, rules } = open;
  offerOf(open, request.procedure);
  const fields = stepInput(open, step);
  const settings = request.input === undefined ? usualSettings(campaign, request.procedure, step) : request.input;
  const names = leaves(fields).flatMap(([path, name]) => (path.endsWith(".name") ? [name] : []));
  const who = campaign.roster.filter(({ sheet }) => names.includes(sheet.name)).map(({ id }) => id);
  const input = { ...fieldsOf(settings), ...fields };
  return { input, owned: Object.keys(fields), side: rules.sides[0]!, who, remarks: [] };
}

export function fieldsOf(input: unknown): Fields {
  return isRecord(input) ? input : refuse("The input must be a set of named fields.", "input");
}

export function setUp(open: OpenCampaign, request: SetupRequest): CampaignSetup {
  const [procedure, step] = [procedureOf(open, request.procedure), stepOf(open, request.procedure)];
  const setup = step ? setUpStep(open, step, request) : setUpFight(open, procedure, request);
  return { ...setup, input: asJson(setup.input), house: houseOf(open, request.house) };
}

export const digestOfInput = (input: unknown): string => digestOf(JSON.stringify(input));

/** What tells a game from every other. */
export function identityOf({ procedure, asked }: Session): Pick<Played, "procedure" | "seed" | "digest"> {
  return { procedure: procedure.name, seed: asked.seed, digest: digestOfInput(asked.input) };
}

export function titleOf({ procedure, asked }: Session, given: string | undefined): string {
  const { title } = asked.input as Fields;
  return given?.trim() || (typeof title === "string" ? title : procedureName(procedure.name));
}

export function begin(
  open: OpenCampaign,
  request: Extract<Change, { kind: "begin" }>,
): { readonly campaign: Campaign; readonly session: Session } {
  const { campaign } = open;
  const [procedure, step] = [procedureOf(open, request.procedure), stepOf(open, request.procedure)];
  checkNonePlaying(campaign);
  if (!step) checkNoneDue(open);
  const { input, house, side, who } = setUp(open, { house: request.options?.house, ...request });
  // Whoever goes on to play it has the computer think, so that beginning a fight is always quick.
  const session: Session = startSession(procedure, input, { ...request.options, house, waitsForThoughts: true });
  const id = campaign.next.entry;
  const title = titleOf(session, request.title ?? step?.title);
  const playing = { id, title, side, went: who, ...identityOf(session) };
  const earlier = recordedAs(campaign, ({ seed, digest }) => seed === playing.seed && digest === playing.digest);
  if (earlier) refuse(`That has the set-up and the dice of ${earlier}. Give another seed, or none.`, "seed");
  return { session, campaign: { ...campaign, playing, next: { ...campaign.next, entry: id + 1 } } };
}
