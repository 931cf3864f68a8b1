/** Sorts any position into groups of figures, by its shape and its names alone. It knows nothing of the game's rules. */
import { isRecord } from "../../../engine/definition/json.js";
import { signed } from "../../../engine/definition/wording.js";
import { capitalised } from "../../../formats/names.js";
import { inWords, sideName, valueName, type Labels } from "../../../formats/wording/labels.js";

type Scalar = string | number | boolean | null;
type Fields = Readonly<Record<string, unknown>>;

export interface Cell {
  readonly value: Scalar;
  readonly text: string;
  readonly isChanged: boolean;
}

/** One field of the position. */
export type Figure = {
  readonly path: string;
  readonly name: string;
  /** Such as `+4` or `was Red`, if it has just changed. */
  readonly change?: string;
} & (
  | { readonly kind: "number"; readonly value: number; readonly most?: number }
  | { readonly kind: "words"; readonly text: string }
  | { readonly kind: "list"; readonly cells: readonly Cell[] }
  | { readonly kind: "grid"; readonly rows: readonly (readonly Cell[])[] }
);

/** The whole position, a side, a person, or any other record. */
export interface Group {
  readonly path: string;
  readonly name: string;
  readonly side?: string;
  readonly figures: readonly Figure[];
  readonly groups: readonly Group[];
  /** The names of those who were in this list a moment ago. */
  readonly gone: readonly string[];
  /** How many more fields it has than are shown. */
  readonly more: number;
}

export interface Naming {
  readonly labels: Labels;
  /** An outcome's flags are news either way. */
  readonly isOutcome?: boolean;
  /** The fight's own names for its parts, by dotted path. */
  readonly names?: Readonly<Record<string, string>>;
}

/** A user's state can be of any size, and a page cannot. */
const [DEEPEST, MOST_FIELDS, MOST_CELLS] = [4, 60, 900];

const isScalar = (value: unknown): value is Scalar => value === null || typeof value !== "object";
const isRow = (value: unknown): value is Scalar[] => Array.isArray(value) && value.every(isScalar);
const isGrid = (value: unknown): value is Scalar[][] =>
  Array.isArray(value) &&
  value.length > 1 &&
  value.every((row) => isRow(row) && row.length > 1 && row.length === value[0].length && row.length <= 30) &&
  value.length * value[0].length <= MOST_CELLS;

const partOf = (value: unknown, key: string | number): unknown =>
  !isScalar(value) && Object.hasOwn(value as object, key) ? (value as Fields)[key] : undefined;
const within = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));
const isSide = (id: unknown, { labels }: Naming): id is string => partOf(labels.sides, String(id)) !== undefined;

/** The field that names a person or a unit. */
const nameKey = (value: unknown): string | undefined =>
  ["name", "id"].find((key) => isRecord(value) && typeof partOf(value, key) === "string");
const nameIn = (value: unknown): string | undefined => partOf(value, nameKey(value) ?? "") as string | undefined;

function changeIn(now: unknown, was: unknown, path: string, { labels }: Naming): string | undefined {
  if (was === undefined || JSON.stringify(now) === JSON.stringify(was)) return undefined;
  if (typeof now === "number" && typeof was === "number") return signed(Number((now - was).toPrecision(10)));
  return isScalar(was) ? `was ${valueName(was, path, labels)}` : "changed";
}

function cellsOf(row: readonly Scalar[], was: unknown, path: string, { labels }: Naming): Cell[] {
  return row.map((value, at) => ({
    value,
    text: value === null || value === "" ? "" : valueName(value, path, labels),
    isChanged: Array.isArray(was) && was[at] !== value,
  }));
}

function figureOf(value: unknown, was: unknown, path: string, name: string, naming: Naming, most?: number): Figure {
  const figure = { path, name, change: changeIn(value, was, path, naming) };
  if (typeof value === "number") return { ...figure, kind: "number", value, most };
  if (isGrid(value)) {
    return { ...figure, kind: "grid", rows: value.map((row, at) => cellsOf(row, partOf(was, at), path, naming)) };
  }
  if (isRow(value) && value.length > 0 && value.length <= MOST_CELLS) {
    return { ...figure, kind: "list", cells: cellsOf(value, was, path, naming) };
  }
  return { ...figure, kind: "words", text: valueName(value, path, naming.labels) || "None" };
}

/** `maxWounds` or `woundsMax` is the length of the track `wounds`. */
function mostKey(fields: Fields, key: string): string | undefined {
  if (typeof fields[key] !== "number") return undefined;
  return [`max${capitalised(key)}`, `${key}Max`].find((each) => typeof partOf(fields, each) === "number");
}

/** A fight's name for a part says whose it is, as `Reyes: Ammo` does, and so does the card that holds it. */
function nameOf(key: string, path: string, owner: string, naming: Naming): string {
  const own = partOf(naming.names, path);
  if (typeof own !== "string") return sideName(key, naming.labels);
  return own.startsWith(`${owner}: `) ? capitalised(own.slice(owner.length + 2)) : own;
}

function listOf(list: readonly unknown[], was: unknown, path: string, name: string, naming: Naming): Group {
  const earlier: readonly unknown[] = Array.isArray(was) ? was : [];
  // People are followed by name, since the list closes up when one leaves it.
  const isNamed = [list, earlier].every((each) => new Set(each.map(nameIn).filter(Boolean)).size === each.length);
  const parts = list.slice(0, MOST_FIELDS).map((each, at) => {
    const before = isNamed ? earlier.find((other) => nameIn(other) === nameIn(each)) : earlier[at];
    const isComparable = isNamed || earlier.length === list.length;
    const own = inWords(nameIn(each) ?? `${name} ${at + 1}`);
    return partFor(each, isComparable ? before : undefined, within(path, at), own, naming);
  });
  const left = isNamed ? earlier.filter((other) => !list.some((each) => nameIn(each) === nameIn(other))) : [];
  return {
    ...sorted(parts),
    path,
    name,
    gone: left.map((each) => inWords(nameIn(each)!)),
    more: list.length - parts.length,
  };
}

function recordOf(fields: Fields, was: unknown, path: string, name: string, naming: Naming): Group {
  const all = Object.keys(fields);
  const tracks = new Set(all.map((key) => mostKey(fields, key)));
  const isTitle = (key: string): boolean => key === nameKey(fields) && inWords(nameIn(fields)!) === name;
  // A flag that is down, and was, says nothing.
  const isDown = (key: string): boolean => !naming.isOutcome && fields[key] === false && partOf(was, key) !== true;
  const keys = all.filter((key) => !tracks.has(key) && !isTitle(key) && !isDown(key) && fields[key] !== undefined);
  const parts = keys.slice(0, MOST_FIELDS).map((key) => {
    const inner = within(path, key);
    const most = partOf(fields, mostKey(fields, key) ?? "") as number | undefined;
    const part = partFor(fields[key], partOf(was, key), inner, nameOf(key, inner, name, naming), naming, most);
    return "figures" in part && isSide(key, naming) ? { ...part, side: key } : part;
  });
  const side = isSide(fields.side, naming) ? fields.side : undefined;
  return { ...sorted(parts), path, name, side, gone: [], more: keys.length - parts.length };
}

const sorted = (parts: readonly (Figure | Group)[]): Pick<Group, "figures" | "groups"> => ({
  figures: parts.filter((part) => "kind" in part),
  groups: parts.filter((part) => "figures" in part),
});

function partFor(
  value: unknown,
  was: unknown,
  path: string,
  name: string,
  naming: Naming,
  most?: number,
): Figure | Group {
  const isEmptied = Array.isArray(value) && value.length === 0 && Array.isArray(was) && was.some(nameIn);
  const isFlat = isScalar(value) || isRow(value) || isGrid(value) || Object.keys(value as object).length === 0;
  if (!isEmptied && (isFlat || path.split(".").length > DEEPEST)) return figureOf(value, was, path, name, naming, most);
  return Array.isArray(value)
    ? listOf(value, was, path, name, naming)
    : recordOf(value as Fields, was, path, name, naming);
}

/** `{ score: { red: 1, blue: 2 } }` is shown as Red's score and Blue's, each with whatever else is that side's. */
function bySide(whole: Group, naming: Naming): Group {
  const sides = Object.keys(naming.labels.sides ?? {});
  const lastKey = ({ path }: Figure | Group): string => path.slice(path.lastIndexOf(".") + 1);
  const partsOf = ({ figures, groups }: Group): (Figure | Group)[] => [...figures, ...groups];
  const isSplit = (group: Group): boolean =>
    group.side === undefined &&
    partsOf(group).length > 0 &&
    partsOf(group).every((part) => sides.includes(lastKey(part)));
  const split = whole.groups.filter(isSplit);
  const cards = sides.flatMap((side): Group[] => {
    const own = whole.groups.find((group) => group.path === side);
    const shares = split.flatMap((group) =>
      partsOf(group)
        .filter((part) => lastKey(part) === side)
        .map((part) => ({ ...part, name: group.name })),
    );
    // A side's only record, as in `players.red`, is the card itself.
    const [only] = shares.filter((part) => "figures" in part);
    const base =
      own ?? (sorted(shares).groups.length === 1 && /^(players|sides)\./.test(only!.path) ? only : undefined);
    const parts = [...(base ? partsOf(base) : []), ...shares.filter((part) => part !== base)];
    if (!base && parts.length === 0) return [];
    return [{ gone: [], more: 0, ...base, ...sorted(parts), path: side, name: sideName(side, naming.labels), side }];
  });
  const others = whole.groups.filter((group) => !split.includes(group) && !sides.includes(group.path));
  return { ...whole, groups: [...cards, ...others] };
}

/** `was` is the position before the news, if that is known. */
export function groupsOf(position: unknown, was: unknown, naming: Naming): Group {
  if (isRecord(position)) return bySide(recordOf(position, was, "", "", naming), naming);
  const key = naming.isOutcome ? "value" : "position";
  return recordOf({ [key]: position }, { [key]: was }, "", "", naming);
}
