/** The one way to start a campaign, and the one way to change it. Neither stores anything. */
import type { Force } from "../engine/definition/campaign.js";
import type { Game } from "../engine/definition/game.js";
import type { HouseRules } from "../engine/definition/house.js";
import { listed } from "../engine/definition/wording.js";
import { resolveHouse } from "../engine/run/house-rules.js";
import { seedOrFresh } from "../engine/run/random.js";
import { fieldsIn } from "../formats/schemas/fields.js";
import { fieldOf } from "../formats/schemas/zod-fields.js";
import type { Catalog } from "../games/catalog.js";
import { loadSession } from "../session/open.js";
import { parseSave } from "../session/save-format.js";
import type { Session } from "../session/session.js";
import { addNote, checkedText, edit, reword } from "./edits.js";
import { abandon, joining, now, takeBack } from "./entries.js";
import { checkIds } from "./format.js";
import { checkedCampaign, keyOf, preparationOf, refuse, rulesOf, type OpenCampaign } from "./open.js";
import { record } from "./recording.js";
import { checkRoster, completed, forceFrom, typedForce } from "./roster.js";
import { begin, fieldsOf, sideNamed } from "./setup.js";
import { skip } from "./steps.js";
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, type Campaign, type Change, type StartRequest } from "./types.js";

/** A campaign after a change, with what must be done to its saves. Store all of it, or none. */
export interface Changed {
  readonly campaign: Campaign;
  /** A game to keep under this id, in place of any that is there. */
  readonly keep?: { readonly id: number; readonly session: Session };
  /** The id of a save that is no longer part of the campaign. */
  readonly drop?: number;
}

function carriedOut(open: OpenCampaign, change: Change): Changed {
  const { campaign } = open;
  switch (change.kind) {
    case "begin": {
      const { campaign: after, session } = begin(open, change);
      return { campaign: after, keep: { id: after.playing!.id, session } };
    }
    case "record": {
      const { campaign: after, session } = record(open, change);
      return { campaign: after, keep: { id: after.entries.at(-1)!.id, session } };
    }
    case "abandon":
      return { campaign: abandon(campaign), drop: campaign.playing!.id };
    case "takeBack":
      return { campaign: checkedCampaign({ ...open, campaign: takeBack(campaign) }) };
    case "skip":
      return { campaign: skip(open, change.procedure) };
    case "edit":
      return { campaign: edit(open, change.edits, change.reason) };
    case "note":
      return { campaign: addNote(campaign, change.text, change.about) };
    case "reword":
      return { campaign: reword(campaign, change.entry, change.text) };
    case "rename":
      return { campaign: { ...campaign, name: checkedText(change.name, "name") } };
  }
}

export function changeCampaign(open: OpenCampaign, change: Change): Changed {
  const changed = carriedOut(open, change);
  // A fault of ours must refuse the change, and not store a campaign that cannot be opened.
  checkIds(changed.campaign);
  return { ...changed, campaign: { ...changed.campaign, revision: open.campaign.revision + 1 } };
}

function founded(game: Game, name: string, house: HouseRules, force: Force): OpenCampaign {
  const rules = rulesOf(game);
  const { people, stores } = forceFrom(rules, force);
  const roster = people.map((sheet, place) => ({ id: place + 1, sheet }));
  const campaign: Campaign = {
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    id: seedOrFresh(undefined),
    revision: 1,
    name: checkedText(name, "name"),
    game: game.id,
    gameRevision: game.revision ?? 1,
    house: resolveHouse(game.house, house).overrides,
    roster,
    stores,
    next: { person: roster.length + 1, entry: 2 },
    entries: [{ kind: "start", id: 1, date: now(), events: roster.map(joining) }],
    playing: null,
    before: [],
  };
  checkRoster({ campaign, game, rules });
  return { campaign, game, rules };
}

export async function startCampaign(catalog: Catalog, { name, house = {}, from }: StartRequest): Promise<Changed> {
  if ("people" in from) {
    const game = await catalog.game(from.game);
    return { campaign: founded(game, name, house, typedForce(rulesOf(game), from)).campaign };
  }
  const source = "save" in from ? parseSave(from.save) : from;
  const procedure = await catalog.procedure(source.procedure);
  const game = await catalog.game(procedure.game.id);
  const rules = rulesOf(game);
  if (!rules.fights.includes(keyOf(procedure.name))) {
    const fights = rules.fights.map((fight) => `${game.id}/${fight}`);
    refuse(`A campaign takes its force from ${listed(fights, "or")}, and not from ${procedure.name}.`, "procedure");
  }
  const session: Session | undefined = "save" in from ? loadSession(procedure, source) : undefined;
  const input = fieldsOf(session?.asked.input ?? source.input);
  const side =
    from.side === undefined
      ? (rules.sides.find((each) => each in input && (session?.people.includes(each) ?? true)) ?? rules.sides[0]!)
      : sideNamed(rules.sides, from.side);
  const isRequired = fieldsIn(fieldOf(procedure.input)).some((field) => field.name === side && field.required);
  if (isRequired && input[side] === undefined) refuse(`There is no force in ${side}. Give one.`, side);
  const allHouse = { ...("house" in source ? (source.house as HouseRules) : {}), ...house };
  const whole = completed(procedure, input);
  const { people, stores } = rules.forceIn(whole, side, preparationOf(game, allHouse));
  const open = founded(game, name, allHouse, { people: [...people, ...(rules.reserveIn?.(whole) ?? [])], stores });
  return session
    ? changeCampaign(open, { kind: "record", save: source, side, anyway: true })
    : { campaign: open.campaign };
}
