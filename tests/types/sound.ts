// All of this compiles. Most of it did in the first release, whose types knew no names.
import {
  afterActionReport,
  best,
  compare,
  defineCheck,
  defineFight,
  defineGame,
  defineHouse,
  loadSession,
} from "sandtable";
import { odds, roll, simulate, startSession, sweep, z } from "sandtable";
import type { BestOptions, CheckDefinition, Game, InputOf, OddsOptions, OutcomeOf, Procedure } from "sandtable";
import type { RollOptions, Session, SessionOptions, Table } from "sandtable";
import { claustrophobia } from "sandtable/games/claustrophobia";
import { dangerClose } from "sandtable/games/danger-close";
import * as node from "sandtable/node";

const { fight } = claustrophobia.procedures;
const { contact, breach } = dangerClose.procedures;
const party = { gnomes: [{ physical: 2 }], monsters: [{ physical: 3 }] };

// Names that are known only when the program runs.
declare const text: string;
declare const texts: string[];
declare const numbers: Record<string, number>;
declare const words: Record<string, string>;
declare const either: "gnomes" | "squad";
declare const perhaps: { monstersRollWholePool?: boolean; ofAnotherGame?: number };
declare const branded: string & { readonly brand: "side" };
odds(fight, party, { house: numbers, choose: words, policy: words, side: text, goal: text });
odds(fight, party, { house: { [text]: 1 }, choose: { [`${text}.attribute`]: "mental" }, goal: `${text}=1` });
odds(fight, party, { house: JSON.parse(text), side: JSON.parse(text), goal: JSON.parse(text) });
odds(fight, party, JSON.parse(text));
odds(fight, party, { house: perhaps, side: either });
odds(fight, party, { side: branded, goal: `winner=${either}` });
odds(fight, party, { house: text ? { monstersRollWholePool: true } : undefined, side: undefined });
startSession(fight, party, { players: texts });
startSession(fight, party, { players: null });
sweep(fight, party, { vary: { [text]: "1..3", "gnomes.0.physical": [1, 2], policy: ["best", "random"] } });
void node.simulate("any/name", {}, { house: { anything: 1 }, side: "anyone", goal: "max:anything" });

// Every form of key.
enum Team {
  Gnomes = "gnomes",
}
odds(fight, party, { side: Team.Gnomes, policy: { "*": "random", [Team.Gnomes]: (question) => question.default } });
odds(fight, party, { choose: { attribute: "mental", "gnomes.attribute@Dr. Pip": ["social"], "lose@Pip": "mental" } });
compare(fight, party, { against: { house: { monstersRollWholePool: true }, "policy.gnomes": "best", input: party } });

// Goals, however they are spelt.
const odd = defineCheck({
  input: z.object({ side: z.string().default("") }),
  resolve: () => ({
    hitPoints: 1,
    kills: 1,
    losses: 1,
    down: true,
    tactic: "",
    crew: [{ ammo: 1 }],
    by: { "Jean-Luc": 1 },
  }),
});
for (const goal of texts) best(odd, {}, { goal });
best(odd, {}, { goal: "max:hit-points" });
best(odd, {}, { goal: " MAX: Hit Points - losses" });
best(odd, {}, { goal: "max:kills-hit-points-2.5*losses+1e-3" });
best(odd, {}, { goal: "min:-kills/(1+losses)" });
best(odd, {}, { goal: "max:10*(tactic=charge)-losses" });
best(odd, {}, { goal: "tactic=hit and run,gun (big),a-b" });
best(odd, {}, { goal: 'tactic="x or y=z"' });
best(odd, {}, { goal: "down=true and not(kills<=losses) or (hit_points != 2) && !down" });
best(odd, {}, { goal: "(kills>1)and(losses<1) Or down" });
best(odd, {}, { goal: "not down" });
best(odd, {}, { goal: "max:crew.0.ammo+crew.length+by.Jean-Luc" });
best(odd, {}, { goal: "Lose nobody" });
best(odd, {}, { goal: (outcome) => outcome.kills > 1 });
sweep(odd, {}, { vary: { side: ["a field of the input"] } });
best(defineCheck({ input: z.object({}), resolve: () => ({ "hits/turn": 1 }) }), {}, { goal: "max:hits/turn" });
best(defineCheck({ input: z.object({}), resolve: () => numbers }), {}, { goal: "max:anything" });
best(defineCheck({ input: z.object({}), resolve: () => 3 }), {}, { goal: "max:value" });

// Explicit type arguments, and options that were typed beforehand.
declare const typed: [OddsOptions<"result">, RollOptions, BestOptions, SessionOptions];
odds<typeof contact, "result">(contact, { threat: 3 }, { of: ["result"], house: { assaultSurpriseInCover: true } });
simulate<typeof contact>(contact, { threat: 3 });
odds(contact, { threat: 3 }, typed[0]);
roll<typeof contact>(contact, { threat: 3 }, typed[1]);
best(contact, { threat: 3 }, { ...typed[2], side: "squad" });
startSession(contact, { threat: 3 }, typed[3]);
const parameters: Parameters<typeof odds<typeof contact>> = [contact, { threat: 3 }, { exact: true }];
odds(...parameters);
export const asCallback: (p: typeof contact, input: InputOf<typeof contact>, o: RollOptions) => unknown = roll;

// Generic code.
export function anyProcedure<P extends Procedure>(procedure: P, input: InputOf<P>): OutcomeOf<P> {
  odds(procedure, input, { house: { anything: 1 }, choose: { "any.thing": 1 }, side: "anyone", goal: "max:anything" });
  const session = startSession(procedure, input, { players: ["anyone"] });
  session.view("anyone");
  afterActionReport(session, "anyone");
  session.hint({ goal: "max:anything" });
  return roll(procedure, input).outcome;
}
export function anyName<Name extends string, Options extends RollOptions>(name: Name, options: Options): void {
  best(fight, party, { side: name, goal: name, house: { [name]: 1 } });
  roll(fight, party, options);
  startSession(fight, party, { players: [name] }).view(name);
}
export const anyGame = <Procedures extends Record<string, Procedure>>(procedures: Procedures): Game<Procedures> =>
  defineGame({ id: "any", title: "Any", procedures });
export const anyCheck = <Schema extends z.ZodType, Outcome>(
  given: CheckDefinition<Schema, Outcome, z.output<Schema>>,
) => defineCheck(given);

// Assignment, in both directions.
export const games: Game[] = [dangerClose, claustrophobia];
export const procedures: Procedure[] = [contact, fight, ...Object.values(dangerClose.procedures)];
odds(procedures[0]!, {}, { house: { anything: 1 }, side: "anyone" });
odds(text ? contact : breach, {} as never, { choose: { posture: "assault" } });
export const inGame = defineGame({ id: "odd", title: "Odd", house: defineHouse({}), procedures: { odd } });
export const outOfGame: typeof inGame.procedures.odd = odd;
export const names: (boolean | string | undefined)[] = [
  fight.sides?.({} as never).includes(text),
  fight.questions?.[text]?.summary,
];
export const rule: string | undefined = dangerClose.house[text]?.rule;
odds({ ...fight, sides: () => ["others"] }, party, { side: "others" });

let session: Session = startSession(fight, party);
session.log("anyone");
session = startSession(contact, { threat: 3 });
session.view("anyone");
let ofGnomes = startSession(fight, party);
ofGnomes = loadSession(fight, text);
for (const side of [text, "gnomes", "referee", ""] as const) ofGnomes.log(side);
ofGnomes.view("referee").position?.gnomes.length.toFixed();
ofGnomes.view("");
texts.map((side) => ofGnomes.view(side));
texts.map(ofGnomes.news, ofGnomes);

// A rule may ask what is not listed, and hand its table on.
const ask = (table: Table): number => table.choose("referee", "weather", [1, 2]);
export const unlisted = defineFight<z.ZodObject, { won: boolean }, number>({
  input: z.object({}),
  sides: () => ["a", "player1"],
  start: ask,
  step: (table, state) => state + table.choose<number>("b", "move", [1, 2]),
  outcome: (state) => (state > 3 ? { won: true } : undefined),
});
export const partlyListed = defineCheck({
  input: z.object({}),
  sides: () => ["a", "player1"],
  questions: { move: { summary: "" } },
  resolve: (table) => [ask(table), table.choose("b", "bonus", [1]), table.choose("player2", text, [1])],
});
export const nearlyListed = defineCheck({
  input: z.object({}),
  sides: () => ["red", "blue"],
  questions: { move: { summary: "" } },
  resolve: (table) => table.choose("ref", "moves", [1, 2]),
});

// Computed keys beside written ones, which TypeScript forgets.
const each = <Value>(value: Value) => Object.fromEntries(["foot", "horse", "gun2", "y"].map((key) => [key, value]));
const option = { rule: "R-1", summary: "", default: 1 };
const { army } = defineGame({
  id: "army",
  title: "Army",
  house: defineHouse({ ...each(option), gun: option, cost: { ...option, default: { ...each(1), x: 2 } } }),
  procedures: {
    army: defineCheck({
      input: z.object({}),
      questions: { ...each({ summary: "" }), move: { summary: "" } },
      resolve: () => ({ ...each(1), turns: 1, lost: { ...each(1), gun: 1 } }),
    }),
  },
}).procedures;
odds(army, {}, { house: { foot: 2, gun2: 2, "cost.horse": 3, cost: { y: 1 } }, choose: { "red.foot": 1 } });
best(army, {}, { goal: "max:foot" });
best(army, {}, { goal: "min:lost.horse" });
sweep(army, {}, { vary: { "house.foot": [1, 2], "choose.horse": [1, 2] } });
const extended = defineCheck({ ...contact, questions: { ...contact.questions, more: { summary: "" } } });
roll(extended, { threat: 2 }, { choose: { posture: "assault" } });
roll({ ...contact, game: army.game }, { threat: 2 }, { house: { foot: 2 } });

// The types of the table's own methods.
declare const table: Table;
const die: Parameters<Table["die"]> = [6];
const pool: Parameters<Table["pool"]> = [2, 6, "Pool"];
const tally: Parameters<Table["tally"]> = [2, 6, [[5, 6]]];
const faces: [ReturnType<Table["die"]>, ReturnType<Table["pool"]>] = [table.die(...die), table.pool(...pool)];
export const rolled: number[] = [faces[0], ...faces[1], ...table.tally(...tally)];
