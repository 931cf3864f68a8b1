import { useEffect, useMemo, useState } from "preact/hooks";
import { unknownName } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import { sameJson, valueAt } from "../../engine/definition/json.js";
import type { CarriedForce } from "../../host/jobs/setup.js";
import { findKept, keepFields, watchKept, withKept, type KeptFields } from "../presets/kept-fields.js";
import { freshId } from "../storage/database.js";
import { findHouse, findInput, saveDraft, saveHouse, watchDraft, watchHouse, type Change } from "../storage/drafts.js";
import { autosave, type Preset } from "../storage/presets.js";
import { recordForLink, recordInLink } from "../ui/link-values.js";
import { showInAddress } from "../ui/route.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { checkSetup, useCheck, type SetupVerdict, type Unchecked } from "./check.js";
import { firstInput, isExample, setupPreset } from "./own-work.js";

/** A procedure's input and house rules, as a page finds them. */
export interface OpenedDraft extends Unchecked {
  /** A link's own input and house rules stay in the address as they change, and never overwrite the user's. */
  readonly isLinked: boolean;
  readonly firstCheck: SetupVerdict;
  /** The fields that the user keeps for every scenario. */
  readonly kept?: KeptFields;
}

interface Work extends Pick<OpenedDraft, "input" | "house"> {
  /** The input to come back to after a look at another; `undefined` while there have only been examples. */
  readonly own: unknown;
}

export interface SetupDraft extends OpenedDraft, Work, SetupVerdict {
  /** Whether the check is of the input and house rules as they now are. */
  readonly isChecked: boolean;
  /** The top-level fields that a campaign fills in. The form leaves them out, and the house rules are the campaign's. */
  readonly owned?: readonly string[];
  setInput(input: unknown, change?: Change): void;
  setHouse(house: HouseRules, change?: Change): void;
  /** Takes up a whole set-up, from a file or a preset. Without house rules of its own, those in use stay. */
  replace(input: unknown, house: HouseRules | undefined): void;
}

function exampleOf(procedure: ProcedureInfo, name: string | null): unknown {
  const { examples } = procedure;
  if (!name) return firstInput(procedure);
  if (!Object.hasOwn(examples, name)) throw unknownName("example", name, Object.keys(examples));
  return examples[name]!.input;
}

/** `carried=yes` names no fields. These are all that a game could carry when links were written so. */
const UNNAMED_FIELDS = ["squad", "gear", "stealth", "advances", "gnomes", "attacker", "defender", "a", "b"];

/** The part of a link's input that was carried from a finished game. */
function carriedInLink(query: URLSearchParams, input: unknown): CarriedForce | undefined {
  const carried = query.get("carried");
  const named = carried === "yes" ? UNNAMED_FIELDS : (carried?.split(",") ?? []);
  const fields = named.filter((name) => valueAt(input, [name]) !== undefined);
  return fields.length === 0 ? undefined : { fields, original: query.has("altered") ? undefined : input };
}

/** From the link's `input` or `example`, and its `house`; else as the user left them; else the first example. */
export async function openDraft(procedure: ProcedureInfo, query: URLSearchParams): Promise<OpenedDraft> {
  const isLinked = ["input", "example", "house"].some((name) => query.has(name));
  const [input, house, kept] = await Promise.all([
    isLinked ? recordInLink(query, "input") : findInput(procedure.name),
    isLinked ? ((recordInLink(query, "house") ?? {}) as HouseRules) : findHouse(procedure.game.id),
    findKept(procedure),
  ]);
  const carried = isLinked ? carriedInLink(query, input) : undefined;
  const found = input ?? exampleOf(procedure, query.get("example"));
  // A link's own input is shown as its sender had it.
  const setup = { procedure, input: isLinked && input !== undefined ? input : withKept(found, kept), house, carried };
  return { ...setup, isLinked, kept, firstCheck: await checkSetup(setup) };
}

/** The parts of a link that reproduce a draft. */
export function draftQuery({ input, house }: Pick<SetupDraft, "input" | "house">): Record<string, string | undefined> {
  return { input: JSON.stringify(input), house: recordForLink(house) };
}

type Save = (before: Work, after: Work, change: Change) => void;

/** Saves changes as the user's own input and house rules. */
function saveAsOwn({ procedure }: OpenedDraft): Save {
  const presetOf = (old: unknown): Preset | undefined =>
    isExample(procedure, old) ? undefined : setupPreset(procedure, old);
  return (before, { input, house, own }, change) => {
    const base = change === "edit" ? before : undefined;
    if (!sameJson(house, before.house)) void saveHouse(procedure.game.id, house, base?.house);
    // An example that is looked at is remembered only where it displaces nothing.
    if (input === before.input || (change === "look" && (own !== undefined || !isExample(procedure, input)))) return;
    void saveDraft(`input/${procedure.name}`, input, { base: base?.input, presetOf });
  };
}

/** Saves changes in the address. That goes when the page is left, so each run of edits has an autosave too. */
function saveInLink({ procedure }: OpenedDraft): Save {
  let id: string | undefined;
  const presetOf = ({ input, house }: Work): Preset => ({ ...setupPreset(procedure, input), house });
  return (before, after, change) => {
    showInAddress({ example: undefined, ...draftQuery(after) });
    if (change === "edit") return void autosave(presetOf(after), (id ??= freshId()));
    id = undefined;
    const losesHouse = Object.keys(before.house).length > 0 && !sameJson(before.house, after.house);
    if (before.input === before.own || losesHouse) void autosave(presetOf(before));
  };
}

/** Checks the draft, and saves it, after every change. It starts again when given another `opened`. */
export function useDraft(opened: OpenedDraft): SetupDraft {
  const { procedure, isLinked } = opened;
  const ownOf = (input: unknown): unknown => (isExample(procedure, input) ? undefined : input);
  // Held outside state, so that a second change in one event builds on the first.
  const held = useMemo(() => {
    const work: Work = { input: opened.input, house: opened.house, own: ownOf(opened.input) };
    return { work, kept: opened.kept ?? {}, save: (isLinked ? saveInLink : saveAsOwn)(opened) };
  }, [opened]);
  const [, redraw] = useState<Work>();
  const show = (changes: Partial<Work>): void => redraw((held.work = { ...held.work, ...changes }));
  function make(changes: Partial<Work>, change: Change): void {
    const before = held.work;
    show(changes);
    held.save(before, held.work, change);
    held.kept = keepFields(procedure, held.kept, { before: before.input, after: held.work.input, change });
  }
  function setInput(given: unknown, change: Change, house?: HouseRules): void {
    const input = change === "edit" || given === held.work.own ? given : withKept(given, held.kept);
    make({ input, ...(change !== "look" && { own: ownOf(input) }), ...(house && { house }) }, change);
  }

  useEffect(() => watchKept(procedure, (kept) => (held.kept = kept)), [held]);
  useEffect(() => {
    if (isLinked) return undefined;
    function follow(input: unknown): void {
      const isLooking = held.work.own !== undefined && held.work.own !== held.work.input;
      show({ own: ownOf(input), ...(!isLooking && { input }) });
    }
    const stops = [
      watchDraft(`input/${procedure.name}`, follow),
      watchHouse(procedure.game.id, (house) => show({ house })),
    ];
    return () => stops.forEach((stop) => stop());
  }, [held]);

  const { work } = held;
  const setup = useMemo(() => ({ ...opened, ...work }), [work]);
  const check = useCheck(setup, opened.firstCheck);
  const areAsLeft = check.survivors?.areAsLeft;
  useEffect(() => {
    if (areAsLeft !== undefined) showInAddress({ altered: areAsLeft ? undefined : "yes" });
  }, [areAsLeft]);
  return useMemo(
    () => ({
      ...setup,
      ...check,
      setInput: (input, change = "edit") => setInput(input, change),
      setHouse: (house, change = "edit") => make({ house }, change),
      replace: (input, house) => setInput(input, "replace", house),
    }),
    [setup, check],
  );
}
