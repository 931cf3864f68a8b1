import { quote, suggestion } from "../definition/errors.js";
import { valueAt } from "../definition/json.js";
import type { Procedure } from "../definition/procedure.js";
import { badGoal, pathsIn, termsIn, type ReadGoal, type Vocabulary } from "../goals/expression.js";
import { readGoal, vocabularyOf } from "../goals/read.js";
import { noNumber, scorerOf, type Scorer, type Sightings } from "../goals/scorer.js";
import { CUSTOM_GOAL, type GoalFunction } from "../run/strong-settings.js";
import { Tabulation } from "../run/tabulation.js";

/** How outcomes are scored. A fight that never ends scores 0. */
export interface Goal {
  /** As it was written, or "custom" for a function. */
  readonly text: string;
  /** 1 where the side wants the score high, and -1 where it wants it low. */
  readonly direction: 1 | -1;
  /** Whether scores are 0 or 1, so that a value is a chance. */
  readonly isChance: boolean;
  score(outcome: unknown): number;
  /** Refuses a field that no outcome had, which only scoring them can show. */
  checkField(): void;
  /** A value that no outcome had may be misspelt, or merely out of reach. */
  readonly warnings: readonly string[];
}

/** So many outcomes are looked through for the names of their fields, while one of the goal's has not been found. */
const MOST_OUTCOMES_STUDIED = 50;

function pathsOf(value: unknown, prefix = ""): string[] {
  if (typeof value !== "object" || value === null) return [];
  const keys = Array.isArray(value) ? [...Object.keys(value), "length"] : Object.keys(value);
  return keys.flatMap((key) => [prefix + key, ...pathsOf(valueAt(value, [key]), `${prefix}${key}.`)]);
}

export class WrittenGoal implements Goal {
  private vocabulary: Vocabulary;
  private read!: ReadGoal;
  private scorer!: Scorer;
  private sightings: Sightings[] = [];
  /** Notes what stood where a field was looked for, to suggest it. */
  private tabulation!: Tabulation;
  /** The paths that the procedure does not list, and that no outcome has had. */
  private unfound: readonly string[] = [];
  private studied = 0;

  constructor(
    readonly text: string,
    private readonly procedure: Procedure,
  ) {
    this.vocabulary = vocabularyOf(procedure);
    this.adopt(readGoal(text, this.vocabulary));
  }

  get direction(): 1 | -1 {
    return this.read.aim === "min" ? -1 : 1;
  }

  get isChance(): boolean {
    return this.read.aim === "chance";
  }

  /** The paths that it reads. */
  get paths(): string[] {
    return pathsIn(this.read.expression);
  }

  /** Whether every field of it is known to exist. */
  get isFound(): boolean {
    return this.unfound.length === 0;
  }

  /** Whether each field is only set beside some values, so that whatever it holds can be scored. */
  get isOnlyOfValues(): boolean {
    return termsIn(this.read.expression).filter(({ kind }) => kind === "field").length === this.sightings.length;
  }

  /** Whether it may be no goal at all, which outcomes can show. */
  get isDoubtful(): boolean {
    return this.read.doubt !== undefined;
  }

  private adopt(read: ReadGoal): void {
    [this.read, this.sightings] = [read, []];
    this.scorer = scorerOf(read.expression, this.sightings);
    this.unfound = this.paths.filter((path) => !this.vocabulary.fields.includes(path));
    this.tabulation = new Tabulation(this.procedure, this.paths, "goal");
  }

  /** Where a procedure does not list its fields, only an outcome can tell `hit-points` from `kills-losses`. */
  private study(outcome: unknown): void {
    const fields = [...new Set([...this.vocabulary.fields, ...pathsOf(outcome)])];
    if (fields.length === this.vocabulary.fields.length) return;
    this.vocabulary = { ...this.vocabulary, fields };
    const read = readGoal(this.text, this.vocabulary);
    if (JSON.stringify(read.expression) !== JSON.stringify(this.read.expression)) this.adopt(read);
  }

  private lookFor(outcome: unknown): void {
    if (this.studied++ < MOST_OUTCOMES_STUDIED) this.study(outcome);
    this.tabulation.keyOf(outcome);
    this.unfound = this.unfound.filter((path) => valueAt(outcome, path.split(".")) === undefined);
  }

  score(outcome: unknown): number {
    if (this.unfound.length > 0) this.lookFor(outcome);
    const score = this.scorer(outcome);
    if (Number.isFinite(score)) return score;
    this.checkField();
    const missing = this.paths.find((path) => (valueAt(outcome, path.split(".")) ?? null) === null);
    if (missing !== undefined) throw noNumber(missing, null);
    throw badGoal(
      `The goal ${quote(this.text)} divides by 0, or is too large, in the outcome ${quote(outcome)}. Change it.`,
    );
  }

  checkField(): void {
    const [path] = this.unfound;
    if (path === undefined || this.studied === 0) return;
    const missed = this.tabulation.warnings[0] ?? `No outcome has ${path}.`;
    const { doubt } = this.read;
    throw badGoal(doubt ? `${doubt.message} As one name, it names no field.` : `The goal names no field. ${missed}`);
  }

  private cureFor(path: string, value: string, seen: readonly string[]): string {
    if (this.vocabulary.fields.includes(value)) return `To compare two fields, write ${path}-${value}=0.`;
    if (/^[<>]/.test(value)) return `For a comparison, write ${path}${value[0]}=${value.slice(1).trim()}.`;
    return suggestion(value, seen);
  }

  /** Each value asked for that no outcome has had, with what was probably meant. */
  get unmet(): { readonly path: string; readonly value: string; readonly cure: string }[] {
    return this.sightings.flatMap(({ path, unmet, seen }) =>
      [...unmet].map((value) => ({ path, value, cure: this.cureFor(path, value, [...seen.keys()].map(String)) })),
    );
  }

  get warnings(): string[] {
    return this.unmet.map(({ path, value, cure }) => `No outcome had ${path}=${value}. ${cure}`);
  }
}

export class FunctionGoal implements Goal {
  readonly text = CUSTOM_GOAL;
  readonly direction = 1;
  readonly warnings = [];
  /** Until it gives a number. */
  isChance = true;

  constructor(private readonly judge: GoalFunction) {}

  score(outcome: unknown): number {
    const score = this.judge(outcome as never);
    if (typeof score === "boolean") return Number(score);
    this.isChance = false;
    if (Number.isFinite(score)) return score;
    throw badGoal(`The goal's function gave ${quote(score)} for ${quote(outcome)}. Return a number, true or false.`);
  }

  checkField(): void {}
}
