import { describe, expect, test } from "vitest";
import { WrittenGoal } from "../best/goal.js";
import { SandtableError } from "../definition/errors.js";
import { streamsOf } from "../run/random.js";

const OUTCOME = {
  ...{ result: "a-wins", plan: "hit and run", down: true, turnover: false, swing: -2, kills: 5, losses: 2 },
  ...{ "hit-points": 7, hit: 1, points: 3, "hits/turn": 4, größe: 9, "5+": 6, margin: null, pair: [1, 0] },
  ...{ lost: { red: 1, blue: 4, "jean-luc": 8 }, note: "Victory (minor)", "not out": 2, sum: "1+1", hits: "3 or more" },
};
const listing = { fields: Object.fromEntries(Object.keys(OUTCOME).map((field) => [field, ""])) };

function scoreOf(text, procedure, outcome = OUTCOME) {
  const goal = new WrittenGoal(text, procedure);
  const score = goal.score(outcome);
  goal.checkField();
  return score;
}

describe.each([
  ["lists its fields", listing],
  ["does not list its fields", {}],
])("where the procedure %s", (_name, procedure) => {
  test.each([
    ["result=a-wins", 1],
    ["result=b-wins,escaped", 0],
    [" result = escaped , A Wins ", 1],
    ["plan=hit and run", 1],
    ["plan=hide or flee", 0],
    ["note=Victory (minor)", 1],
    ["sum=1+1", 1],
    ["hits=3 or more", 1],
    ["down=yes", 1],
    ["swing=-2", 1],
    ["margin=null", 1],
    ["pair=[0,0], [1,0]", 1],
    ['lost={"red":1,"blue":4,"jean-luc":8}', 1],
    ["hit-points=7", 1],
    ["not out=2", 1],
    ["max:hit-points", 7],
    ["max:hits/turn", 4],
    ["max:5+", 6],
    ["max:größe", 9],
    ["min:lost.jean-luc", 8],
    ["max:pair.0", 1],
    ["max:pair.length", 2],
    ["max:down", 1],
  ])("a goal of one field, %s, scores %s", (text, score) => expect(scoreOf(text, procedure)).toBe(score));

  test.each([
    ["swing>=0", 0],
    ["swing>=-2", 1],
    ["swing ≤ −2", 1],
    ["swing<-2", 0],
    ["kills>losses", 1],
    ["kills-losses=3", 1],
    ["kills-losses!=3,4", 0],
    ["result!=a-wins,escaped", 0],
    ["down==true", 1],
    ["down=true and not turnover=true", 1],
    ["down and not turnover", 1],
    ["losses=2 and turnover", 0],
    ["down && !turnover", 1],
    ["result=a-wins and turnover", 0],
    ["not swing>=0", 1],
    ["not down or kills=5", 1],
    ["not (down or kills=5)", 0],
    ["down or turnover and losses=0", 1],
    ["(down or turnover) and losses=0", 0],
    ["plan=hit and run and losses=2", 1],
    ['plan="hit and run" AND down', 1],
    ["margin>0", 0],
    ["0.1*points=0.3", 1],
    ["max:10*(result=a-wins)-losses", 8],
    ["max:10*(result=b-wins,a-wins) - 1.5 * losses", 7],
    ["max:kills-losses", 3],
    ["max:kills-losses-1", 2],
    ["max:2*hit-points-losses", 12],
    ["max:hit - points", -2],
    ["max:lost.blue-lost.red", 3],
    ["max:lost.jean-luc-2*lost.red", 6],
    ["max:hits/turn+größe/3", 7],
    ["max:-(kills-losses)*2", -6],
    ["max:(result=escaped)*margin", 0],
    ["min:down=true", 1],
  ])("an expression, %s, scores %s", (text, score) => expect(scoreOf(text, procedure)).toBe(score));

  test.each([
    ["swing>=", /at its end. Put a field or a number there/],
    ["down=", /Put a value there/],
    ["down=true,", /Put a value there/],
    ["down=true and", /at its end/],
    ["max:10*(kills", /at character 8, "\(kills". That bracket is never closed/],
    ["swing>0)", /at character 8, "\)". That bracket was never opened/],
    ["max:10 kills+1", /at character 8, "kills\+1". Put one of/],
    ["max:10*result=a-wins", /Put each condition of a sum in brackets/],
    ["max:result=a-wins - losses", /Put each condition of a sum in brackets/],
    ["0<swing<3", /one comparison at a time/],
    ["kills+losses", /Put max: or min: before it/],
    ["down and kills+1", /a condition belongs there/],
    ["down and kills", /neither true nor false. Compare it, as in kills>0/],
    ["max:kills-loses", /Did you mean "(losses|kills)"/],
    ["swng>=0", /Did you mean "swing"/],
    ["lost.rad>0", /Did you mean "red"/],
    ["max:result+1", /which is no number/],
    ["max:margin+1", /margin can be null/],
    ["max:kills/pair.1", /divides by 0/],
    ["max:process.exit(1)", /cannot be read/],
  ])("%s is refused with its cure", (text, message) => {
    expect(() => scoreOf(text, procedure)).toThrow(
      expect.objectContaining({ path: "goal", message: expect.stringMatching(message) }),
    );
  });
});

test("a value that no outcome had is named, with the nearest that one did", () => {
  const goal = new WrittenGoal("turnover and result=a-win or kills=losses", listing);
  goal.score(OUTCOME);
  expect(goal.warnings).toEqual([
    'No outcome had result=a-win. Did you mean "a-wins"?',
    "No outcome had kills=losses. To compare two fields, write kills-losses=0.",
  ]);
});

const random = streamsOf("goals", "dice")(0);
const pick = (items) => items[random.below(items.length)];

test("any text is read or refused, and nothing else", () => {
  const pieces = [
    ...["kills", "losses", "result", "a-wins", "down", "lost.red", "constructor", "__proto__", "this", "NOT", "$0"],
    ...[" and ", " or ", "not ", "max:", "true", "1", "2.5", "1e999", ...`()()==!<>+-*/,.;&|?:[]{}"' é\n`],
  ];
  let read = 0;
  for (let trial = 0; trial < 4_000; trial++) {
    const text = pick(["", "max:"]) + Array.from({ length: 1 + random.below(7) }, () => pick(pieces)).join("");
    try {
      expect(Number.isFinite(scoreOf(text, pick([listing, {}]))), text).toBe(true);
      read++;
    } catch (error) {
      if (!(error instanceof SandtableError)) throw new Error(text, { cause: error });
    }
  }
  expect(read).toBeGreaterThan(30);
});

test("an expression written with only the brackets that it needs has the value that it was built with", () => {
  const within = (least, [text, value, rank]) => [rank < least ? `(${text})` : text, value];
  const ARITHMETIC = [
    ["+", 5, (a, b) => a + b],
    ["-", 5, (a, b) => a - b],
    ["*", 6, (a, b) => a * b],
  ];
  function joined(part, depth, [sign, rank, operate], least = rank) {
    const [[left, a], [right, b]] = [within(least, part(depth - 1)), within(rank + 1, part(depth - 1))];
    return [[left, sign, right].join(pick(["", " "])), Number(operate(a, b)), rank];
  }
  function sum(depth) {
    const field = pick(["kills", "losses", "swing"]);
    if (depth <= 0)
      return pick([
        [field, OUTCOME[field], 9],
        ["3", 3, 9],
        ["lost.blue", 4, 9],
      ]);
    return random.below(4) === 0 ? [...within(9, condition(depth - 1)), 9] : joined(sum, depth, pick(ARITHMETIC));
  }
  function condition(depth) {
    if (depth <= 0)
      return pick([
        ["result=a-wins", 1, 4],
        ["result=b-wins,escaped", 0, 4],
        ["down!=true", 0, 4],
      ]);
    const [inner, value] = within(4, condition(depth - 1));
    return pick([
      () => [`not ${inner}`, 1 - value, 3],
      () => joined(condition, depth, [" and ", 2, (a, b) => a && b]),
      () => joined(condition, depth, [" or ", 1, (a, b) => a || b]),
      () => joined(() => joined(sum, 1, pick(ARITHMETIC)), depth, [">=", 4, (a, b) => a >= b]),
    ])();
  }
  for (let trial = 0; trial < 500; trial++) {
    const [text, value] = sum(3);
    expect(scoreOf(`max:${text}+0*kills`, pick([listing, {}])), text).toBeCloseTo(value);
  }
});
