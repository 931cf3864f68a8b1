/** Takes a finished fight or step onto the roster, once. */
import { winOf } from "../engine/best/side-goal.js";
import type { CampaignStep, Fields, Finished, Force, Sheet } from "../engine/definition/campaign.js";
import { valueAt } from "../engine/definition/json.js";
import type { Preparation } from "../engine/definition/procedure.js";
import { listed } from "../engine/definition/wording.js";
import { valueName } from "../formats/wording/labels.js";
import { Run } from "../engine/run/run.js";
import { loadSession } from "../session/open.js";
import { parseSave } from "../session/save-format.js";
import type { Session } from "../session/session.js";
import { differences } from "./differences.js";
import { checkNonePlaying, joining, now, recordedAs, withEntry } from "./entries.js";
import { forceOf, keyOf, preparationOf, refuse, type OpenCampaign } from "./open.js";
import { forceFrom, sheetFrom } from "./roster.js";
import { digestOfInput, identityOf, sideNamed, sideWithForce, titleOf } from "./setup.js";
import { checkNoneDue, stepInput, stepOf } from "./steps.js";
import type { Campaign, Change, FightEntry, Person, PersonEvent, Played } from "./types.js";

type Request = Extract<Change, { kind: "record" }>;

/** A game that is over, as the rules of a campaign read it. */
interface Ended extends Finished {
  readonly session: Session;
  readonly preparation: Preparation;
}

function endedOf({ game }: OpenCampaign, session: Session): Ended {
  const { outcome, asked } = session;
  if (outcome === null) refuse("That game is not over. Finish it, and then record it.", "save");
  const preparation = preparationOf(game, asked.house);
  const procedure = keyOf(session.procedure.name);
  return {
    session,
    procedure,
    outcome,
    preparation,
    input: asked.input as Fields,
    carried: session.procedure.carry ? session.carry() : {},
  };
}

const sheetsIn = ({ rules }: OpenCampaign, input: Fields, side: string, { preparation }: Ended): readonly Sheet[] =>
  forceFrom(rules, rules.forceIn(input, side, preparation)).people;

function storesChanges({ campaign, rules }: OpenCampaign, after: Force): string[] {
  const [was, is] = [forceOf(campaign), after].map((force) => new Map(rules.describeStores?.(force)));
  return [...new Set([...was!.keys(), ...is!.keys()])].flatMap((label) => {
    const [from = "none", to = "none"] = [was!.get(label), is!.get(label)];
    return from === to ? [] : `${label} ${from} → ${to}`;
  });
}

function resultOf({ session, outcome }: Ended, side: string): Pick<FightEntry, "result" | "won"> {
  const { procedure, asked } = session;
  const path = procedure.headline![0]!;
  const run = new Run(procedure, asked.input, { house: asked.house, limits: asked.limits });
  return {
    result: valueName(valueAt(outcome, [path]), path, { results: procedure.results }),
    won: winOf(run, side)?.score(outcome) === 1,
  };
}

/** The roster with those of some sheets who are new to it, and the events of their joining. */
function withRecruits({ roster, next }: Campaign, sheets: readonly Sheet[]): [Person[], PersonEvent[]] {
  const recruits = sheets
    .filter(({ name }) => !roster.some(({ sheet }) => sheet.name === name))
    .map((sheet, place) => ({ id: next.person + place, sheet }));
  return [[...roster, ...recruits], recruits.map(joining)];
}

function recordFight(open: OpenCampaign, ended: Ended, played: Omit<Played, "went">): Campaign {
  const { campaign, rules } = open;
  const { side } = played;
  const began = sheetsIn(open, ended.input, side, ended);
  const survivors = side in ended.carried ? sheetsIn(open, { ...ended.input, ...ended.carried }, side, ended) : [];
  const fates = rules.fates(ended, side, began);
  const [everyone, events] = withRecruits(campaign, began);
  const wentIn = ({ sheet }: Person): boolean => began.some(({ name }) => name === sheet.name);
  const left = everyone.flatMap((person): Person | [] => {
    if (!wentIn(person)) return person;
    const { id, sheet } = person;
    const [{ name }, text] = [sheet, fates.get(sheet.name)];
    const after = survivors.find((each) => each.name === name);
    if (!after) events.push({ person: id, name, kind: "left", text: text ?? "Lost", sheet });
    else if (text) events.push({ person: id, name, kind: "changed", text });
    return after ? { id, sheet: sheetFrom(rules, rules.rejoined?.(after, sheet) ?? after) } : [];
  });
  const force = forceOf({ ...campaign, roster: left });
  const { people, stores } = forceFrom(rules, rules.afterFight?.(force, ended, side) ?? force);
  const roster = left.map(({ id }, place) => ({ id, sheet: people[place]! }));
  const went = everyone.filter(wentIn).map(({ id }) => id);
  const entry = { kind: "fight", ...played, date: now(), went, ...resultOf(ended, side), events } as const;
  return withEntry({ ...campaign, playing: null }, entry, { roster, stores });
}

function recordStep(open: OpenCampaign, step: CampaignStep, ended: Ended, played: Played): Campaign {
  const { campaign, rules } = open;
  const { people: sheets, stores } = forceFrom(rules, step.after(ended, forceOf(campaign), ended.preparation));
  const [everyone, joined] = withRecruits(campaign, sheets);
  const changed: PersonEvent[] = [];
  const roster = everyone.map(({ id, sheet }) => {
    const after = sheets.find(({ name }) => name === sheet.name) ?? sheet;
    const text = differences(rules.person, sheet, after, step.unremarked).join(", ");
    if (text) changed.push({ person: id, name: sheet.name, kind: "changed", text });
    return { id, sheet: after };
  });
  const owned = stepInput(open, step);
  const settings = Object.fromEntries(Object.entries(ended.input).filter(([name]) => !(name in owned)));
  const changes = storesChanges(open, forceOf({ ...campaign, roster, stores }));
  const entry = {
    kind: "step",
    ...played,
    date: now(),
    settings,
    events: [...changed, ...joined],
    ...(changes.length > 0 && { changes }),
  } as const;
  return withEntry({ ...campaign, playing: null }, entry, { roster, stores });
}

/** How the people who began a fight differ from the roster. */
function misfitsOf({ campaign: { roster }, rules }: OpenCampaign, began: readonly Sheet[]): string[] {
  return began.flatMap((theirs) => {
    const ours = roster.find(({ sheet }) => sheet.name === theirs.name)?.sheet;
    if (!ours) return `${theirs.name} is not on the roster`;
    const { barred, reason } = rules.staysBehind?.(ours) ?? {};
    if (barred) return `${ours.name} could not go (${reason})`;
    const phrases = differences(rules.person, ours, sheetFrom(rules, rules.rejoined?.(theirs, ours) ?? theirs));
    return phrases.length > 0 ? `${ours.name} began it otherwise (${phrases.join(", ")})` : [];
  });
}

const MOST_MISFITS_NAMED = 3;

function recordOutside(open: OpenCampaign, session: Session, request: Request): Campaign {
  const { campaign, rules } = open;
  checkNonePlaying(campaign);
  checkNoneDue(open);
  const ended = endedOf(open, session);
  const hasForce = (side: string): boolean =>
    sheetsIn(open, ended.input, side, ended).some(({ name }) =>
      campaign.roster.some(({ sheet }) => sheet.name === name),
    );
  const sides = (request.side === undefined ? rules.sides : [sideNamed(rules.sides, request.side)]).filter(hasForce);
  if (sides.length === 0) refuse(`Nobody of ${campaign.name} was in that fight.`, "save");
  const side = sides.length === 1 ? sides[0] : sideWithForce(open, ended.input);
  if (side === undefined) refuse(`Say which side the force took: ${listed(sides, "or")}.`, "side");
  const misfits = misfitsOf(open, sheetsIn(open, ended.input, side, ended));
  if (misfits.length > 0 && !request.anyway) {
    const more = misfits.length - MOST_MISFITS_NAMED;
    const named = [...misfits.slice(0, MOST_MISFITS_NAMED), ...(more > 0 ? [`and ${more} more`] : [])].join("; ");
    const cure = "If you record it anyway, the roster takes the save's word.";
    refuse(`That fight did not begin with the roster as it stands: ${named}. ${cure}`, "anyway");
  }
  const title = titleOf(session, request.title);
  return recordFight(open, ended, { id: campaign.next.entry, title, side, ...identityOf(session) });
}

export function record(
  open: OpenCampaign,
  request: Request,
): { readonly campaign: Campaign; readonly session: Session } {
  const { campaign, game, rules } = open;
  const save = parseSave(request.save);
  const key = keyOf(save.procedure);
  const step = stepOf(open, save.procedure);
  if (save.procedure !== `${game.id}/${key}` || !(step || rules.fights.includes(key))) {
    const fights = rules.fights.map((fight) => `${game.id}/${fight}`);
    refuse(`That is a save of ${save.procedure}, and this campaign records ${listed(fights, "or")}.`, "save");
  }
  const session: Session = loadSession(game.procedures[key]!, save);
  // A later version may give an input more defaults, so the input counts both as it was saved and as it is read.
  const digests = [digestOfInput(save.input), identityOf(session).digest];
  const isThis = ({ procedure, seed, digest }: Played): boolean =>
    procedure === save.procedure && seed === save.seed && digests.includes(digest);
  const { playing } = campaign;
  if (playing && isThis(playing)) {
    const [ended, played] = [endedOf(open, session), { ...playing, title: request.title?.trim() || playing.title }];
    return { session, campaign: step ? recordStep(open, step, ended, played) : recordFight(open, ended, played) };
  }
  const earlier = recordedAs(campaign, isThis);
  if (earlier) refuse(`That game is recorded already, as ${earlier}. It can be recorded only once.`, "recorded");
  if (step) refuse(`${step.title} must be taken in the campaign. Only a fight can be played outside it.`, "save");
  return { session, campaign: recordOutside(open, session, request) };
}
