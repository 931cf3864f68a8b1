/** Where a kept thing opens. It opens as a copy, so that looking at it leaves the user's own work as it is. */
import { SandtableError } from "../../engine/errors.js";
import type { HouseRules } from "../../engine/house.js";
import type { Procedure } from "../../engine/procedure.js";
import { withList } from "../../formats/reading/definitions.js";
import { fieldOf } from "../../formats/schemas/fields.js";
import { catalog } from "../catalog.js";
import { linkTo } from "../shell/route.js";
import { checkDraft, draftQuery } from "../workbench/draft.js";
import { examplesOf } from "../workbench/own-work.js";
import { findHouse, findInput } from "./drafts.js";
import { listPlaces } from "./list-places.js";
import { listThings, type Thing } from "./things.js";

/** A list within the user's own input or, if it does not suit that, within the first example that it does. */
async function inputAround(list: Thing, procedure: Procedure, house: HouseRules): Promise<unknown> {
  const whole = fieldOf(procedure.input);
  const own = await findInput(procedure.name);
  const inputs = [...(own === undefined ? [] : [own]), ...examplesOf(procedure)].flatMap((input) => {
    const places = listPlaces(whole, input).filter(({ path }) => path.at(-1) === list.field);
    const exact = places.filter(({ path }) => path.join(".") === list.path);
    return (exact.length > 0 ? exact : places).map(({ path }) => withList(whole, input, path, list.value, () => true));
  });
  if (inputs.length > 0) return inputs.find((input) => !checkDraft({ procedure, input, house }).problem) ?? inputs[0];
  throw new SandtableError("unavailable", `No set-up has a place for "${list.name}" yet. Use it from a Keep button.`);
}

export async function linkToThing(id: string): Promise<string> {
  const thing = (await listThings()).find((each) => each.id === id);
  if (!thing) throw new SandtableError("unavailable", "There is no such thing kept in this browser.");
  const { kind, owner, value } = thing;
  if (kind === "question") return value as string;
  if (kind === "house") return linkTo(`rules/${owner}`, { house: JSON.stringify(value) });
  const procedure = await catalog.procedure(owner);
  const house = thing.house ?? (await findHouse(procedure.game.id));
  const input = kind === "list" ? await inputAround(thing, procedure, house) : value;
  return linkTo(`odds/${owner}`, draftQuery({ input, house }));
}
