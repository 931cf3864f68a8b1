import { SandtableError, unknownName } from "../definition/errors.js";
import type { HouseOption, HouseRules } from "../definition/house.js";
import type { Json } from "../definition/json.js";
import { resolveLimits, type LimitName, type Limits } from "../definition/limits.js";
import type { Preparation, Procedure, Standing } from "../definition/procedure.js";
import type { Player, Table } from "../definition/table.js";
import { resolveHouse, type ResolvedHouse } from "./house-rules.js";
import { parseInput } from "./input.js";
import { notationWarnings, withDiceReadings } from "./notations.js";
import { slipWarnings } from "./slips.js";
import { resolvePolicies, type Policies, type PolicyChoice } from "./policies.js";
import { flagsTurnedOn, Preferences, type Choices } from "./preferences.js";
import {
  checkStrongSettings,
  echoOf,
  STRONG_SETTINGS,
  usesOf,
  type StrongEcho,
  type StrongSettings,
  type StrongSide,
} from "./strong-settings.js";
import { joinUses, unusedWarnings, type Scope, type Use } from "./usage.js";

/** What every driver takes. */
export interface RunOptions<View = unknown, Outcome = never> extends StrongSettings<Outcome> {
  /** Readings and house numbers, by name or dotted path. */
  readonly house?: HouseRules;
  /** Standing preferences, such as `{ "gnomes.attribute": ["mental", "social"] }`. */
  readonly choose?: Choices;
  /** Who answers the other questions: a name or a function, or one for each side with `*` for the rest. */
  readonly policy?: PolicyChoice<View>;
  /** Raised limits, by name. */
  readonly limits?: Readonly<Partial<Record<LimitName, number>>>;
}

/** A reading or house rule that a result rests on. */
export interface Assumption {
  /** Its id. */
  readonly rule: string;
  /** Whose rule it is. */
  readonly standing: Standing;
  /** The house options of it that were changed. */
  readonly overrides?: HouseRules;
}

/** What every result says of how it was reached. */
export interface Report {
  /** As `game/procedure`. */
  readonly procedure: string;
  /** As parsed, with its defaults. */
  readonly input: Json;
  /** The house options that were overridden, by dotted path. */
  readonly house: HouseRules;
  /** The standing preferences. */
  readonly choose: Readonly<Record<string, readonly string[]>>;
  /** The name of each policy that was given, by side. */
  readonly policy: Readonly<Record<string, string>>;
  /** The goal, if one was given. A function is called "custom". */
  readonly goal?: string;
  /** The side that was named to play for the goal, if one was. */
  readonly side?: string | null;
  /** The effort of the policy `search`, if it was given. */
  readonly effort?: number;
  /** What each side with the policy `best` or `search` played for, if any had one. */
  readonly strongPlay?: readonly StrongSide[];
  /** The readings and house rules that it rests on. */
  readonly assumptions: readonly Assumption[];
  /** Settings that played no part, and input that is probably not meant. */
  readonly warnings: readonly string[];
}

const RUN_OPTIONS = ["house", "choose", "policy", ...STRONG_SETTINGS, "limits"];

/** A misspelt option from a JavaScript caller would otherwise be ignored. */
export function checkOptionNames(options: object, own: readonly string[]): void {
  const known = [...own, ...RUN_OPTIONS];
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray !== undefined) throw unknownName("option", stray, known, { path: stray });
}

/**
 * A procedure with its input parsed and its options checked, ready for any driver.
 * A check runs as a fight that is over once it has started.
 */
export class Run implements Preparation {
  readonly procedure: Procedure;
  readonly limits: Limits;
  readonly input: unknown;
  readonly setup: unknown;
  readonly preferences: Preferences;
  readonly policies: Policies;
  /** Rules cited on any path so far. */
  readonly cited = new Set<string>();
  readonly changedHouse: Readonly<Record<string, Json>>;
  /** The procedure's own or, while a check is being called, that check's. */
  player: Player | undefined;
  private readonly given: { readonly input: unknown; readonly options: RunOptions<never> };
  private readonly strongEcho: StrongEcho;
  private readonly houseRules: ResolvedHouse;
  private readonly isHouseChanged: boolean;

  constructor(procedure: Procedure, input: unknown, options: RunOptions<never> = {}) {
    if (procedure?.kind !== "check" && procedure?.kind !== "fight") {
      throw new SandtableError("bad-input", "Pass a procedure, such as dangerClose.procedures.contact.");
    }
    this.procedure = procedure;
    this.given = { input, options };
    this.player = procedure.player;
    this.limits = resolveLimits(options.limits);
    this.houseRules = resolveHouse(procedure.game.house, options.house, flagsTurnedOn(options.choose ?? {}, procedure));
    this.changedHouse = this.houseRules.changed;
    this.isHouseChanged = Object.keys(this.changedHouse).length > 0;
    this.input = parseInput(procedure.input, input, this.limits);
    this.setup = procedure.prepare ? procedure.prepare(this.input, this) : this.input;
    this.preferences = new Preferences(options.choose ?? {}, procedure, this.input, this.setup);
    this.policies = resolvePolicies(options.policy as PolicyChoice | undefined, procedure, this.setup);
    checkStrongSettings(options, procedure, this.setup);
    this.strongEcho = echoOf(options);
  }

  // An arrow, so that `prepare` can take it out of its argument.
  readonly house = <Value>(option: HouseOption<Value>): Value => {
    const changed = this.changedHouse;
    return this.isHouseChanged && Object.hasOwn(changed, option.name)
      ? (changed[option.name] as Value)
      : option.default;
  };

  /** The input of a check that a rule calls. */
  parse(schema: Procedure["input"], input: unknown): unknown {
    return parseInput(schema, input, this.limits);
  }

  /** The same game with no policies, for play that must cite no rule and use no setting of this one. */
  aside(): Run {
    const {
      input,
      options: { house, choose, limits },
    } = this.given;
    return new Run(this.procedure, input, { house, choose, limits });
  }

  /** What strong play adds to a result. */
  protected get strongReport(): Pick<Report, "strongPlay" | "warnings"> {
    return { warnings: [] };
  }

  /** Has another player answer for a while. */
  withPlayer<Result>(player: Player | undefined, act: () => Result): Result {
    const outer = this.player;
    this.player = player;
    try {
      return act();
    } finally {
      this.player = outer;
    }
  }

  /** The name that a line of the log gives a side. */
  sideName(side: string): string {
    return this.procedure.sideName?.(side, this.setup) ?? side;
  }

  start(table: Table): unknown {
    const { procedure, setup } = this;
    if (procedure.kind === "check") return procedure.resolve(table, setup) ?? this.nothingFrom("resolve", "outcome");
    return procedure.start(table, setup) ?? this.nothingFrom("start", "first state");
  }

  step(table: Table, state: unknown): unknown {
    const { procedure } = this;
    if (procedure.kind === "check") return state;
    return procedure.step(table, state, this.setup) ?? this.nothingFrom("step", "next state");
  }

  outcome(state: unknown): unknown {
    return this.procedure.kind === "check" ? state : (this.procedure.outcome(state, this.setup) ?? undefined);
  }

  /** Before the first state exists, and throughout a check, there is only the input to see. */
  view(state: unknown, side: string): unknown {
    const { procedure, setup } = this;
    if (procedure.kind === "check") return setup;
    return procedure.view && state !== undefined ? procedure.view(state, side, setup) : state;
  }

  private nothingFrom(part: string, what: string): never {
    throw new SandtableError("faulty-rule", `${part} of ${this.procedure.name} returned nothing. Return the ${what}.`);
  }

  /** What has become of each house option, choice and policy so far. It is a copy, which later play leaves alone. */
  get uses(): Use[] {
    const { preferences, policies, houseRules, strongEcho } = this;
    return joinUses([...preferences.uses, ...policies.uses, ...usesOf(strongEcho, policies), ...houseRules.uses]);
  }

  /** What the input allows but probably does not mean. */
  get warnings(): readonly string[] {
    return this.procedure.warnings?.(this.setup) ?? [];
  }

  /** What was asked, as a result or a save records it. */
  get asked(): Pick<Report, "input" | "house" | "choose" | "policy"> & StrongEcho {
    const { input, houseRules, preferences, policies } = this;
    return {
      input: input as Json,
      house: houseRules.overrides,
      choose: preferences.echo,
      policy: policies.echo,
      ...this.strongEcho,
    };
  }

  private ruleOf(path: string): string {
    return this.procedure.game.house[path.split(".")[0]!]!.rule;
  }

  /** The cited rules that are not the designer's own, each with the overrides at those of `paths` that belong to it. */
  assumptions(cited: ReadonlySet<string> = this.cited, paths = Object.keys(this.houseRules.overrides)): Assumption[] {
    const { game } = this.procedure;
    const [rules, house] = [withDiceReadings(game), game.house];
    // A user's game may have house options and no rule list.
    const isUnlisted = (rule: string): boolean => cited.has(rule) && !rules.some(({ id }) => id === rule);
    const unlisted = [...new Set(Object.values(house).map(({ rule }) => rule))].filter(isUnlisted);
    return [...rules, ...unlisted.map((id) => ({ id, standing: "house" as const }))]
      .filter(({ id, standing }) => standing !== "stated" && cited.has(id))
      .map(({ id, standing }) => {
        const overrides = paths
          .filter((path) => this.ruleOf(path) === id)
          .map((path) => [path, this.houseRules.overrides[path]!] as const);
        return { rule: id, standing, ...(overrides.length > 0 && { overrides: Object.fromEntries(overrides) }) };
      });
  }

  /** An override that `prepare` alone read has had its say, though nothing cited its rule. */
  private assumptionsGiven(uses: readonly Use[]): Assumption[] {
    const read = uses.flatMap(({ kind, name, stage }) => (kind === "house" && stage === "used" ? name : []));
    return this.assumptions(new Set([...this.cited, ...read.map((path) => this.ruleOf(path))]), read);
  }

  /**
   * A result: the driver's own fields, between the question that was asked and what the answer rests on.
   * `uses` is for play that was done elsewhere, and is `null` where no record was kept of it.
   */
  report<Body extends object>(
    body: Body,
    scope: Scope = "everyPath",
    warnings: readonly string[] = [],
    uses: readonly Use[] | null = this.uses,
  ): Report & Body {
    const { input, house, choose, policy } = this.asked;
    const { warnings: ofGoals, strongPlay } = this.strongReport;
    // A driver whose own result names the goal, the side or the effort has used it, whatever the policies did.
    const isDrivers = (name: string): boolean => name in this.strongEcho && name in body;
    const followed = (uses ?? []).filter(({ kind }) => !isDrivers(kind));
    return {
      procedure: this.procedure.name,
      input,
      ...body,
      assumptions: uses ? this.assumptionsGiven(uses) : this.assumptions(),
      house,
      choose,
      policy,
      ...Object.fromEntries(Object.entries(this.strongEcho).filter(([name]) => !isDrivers(name))),
      ...(strongPlay && { strongPlay }),
      warnings: [
        ...this.warnings,
        ...notationWarnings(this.cited, this.limits),
        ...slipWarnings(this.cited),
        ...ofGoals,
        ...unusedWarnings(followed, scope),
        ...warnings,
      ],
    };
  }
}
