/** Tells apart autosaves that have one name. */
import { leaves } from "../../engine/json.js";
import { whenOf } from "../home/game-list.js";
import { pathInWords } from "../ui/wording.js";
import type { KeptThing } from "./database.js";

/** A question is one long link, which is no help to read. */
const valuesIn = ({ kind, value, house = {} }: KeptThing): Map<string, unknown> =>
  new Map(kind === "question" ? [] : [...leaves(value), ...leaves(house)]);

/** Its value at each place that rules out more of its namesakes, until none is left. */
function differences(thing: KeptThing, namesakes: readonly KeptThing[]): string[] {
  const own = valuesIn(thing);
  let alike = namesakes.map(valuesIn);
  return [...new Set(alike.flatMap((values) => [...values.keys()]))].flatMap((path) => {
    const before = alike.length;
    alike = alike.filter((values) => values.get(path) === own.get(path));
    return alike.length < before ? `${pathInWords(path)}: ${String(own.get(path) ?? "none")}` : [];
  });
}

/** When a thing was kept. An autosave that has namesakes among `all` gets the second, and how it differs. */
export function detailsOf(thing: KeptThing, all: readonly KeptThing[]): string {
  const namesakes = all.filter(
    ({ isAutosave, kind, owner, name }) =>
      isAutosave && kind === thing.kind && owner === thing.owner && name === thing.name,
  );
  if (!thing.isAutosave || namesakes.length < 2) return whenOf(thing);
  const when = new Date(thing.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  return [when, ...differences(thing, namesakes)].join(" · ");
}
