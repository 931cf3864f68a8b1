// Times one piece of work in the build at a given folder, through the public interface alone, so that any release runs it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import pig from "../../examples/pig.js";
import { cpuTime } from "../measure.js";

const TEN = { gnomes: [{ physical: 10 }], monsters: [{ physical: 10 }] };
const TWENTY = { attacker: 20, defender: 20 };
const LOSSES = ["attackerLosses", "defenderLosses"];
const seed = "bench";
const RELEASED_INPUTS = new URL("../../tests/fixtures/playthroughs/0.1.0/inputs.json", import.meta.url);

const exampleOf = ({ examples }) => Object.values(examples)[0].input;
const repeat = (times, work) => () => Array.from({ length: times }, (_, index) => void work(index));

const oddsOf = (name, input, options, times) => async (build) => {
  const procedure = await build.procedure(name);
  return repeat(times, () => build.odds(procedure, input ?? exampleOf(procedure), options));
};

const simulating = (name, runs, input) => async (build) => {
  const procedure = await build.procedure(name);
  return (itsSeed = seed) => build.simulate(procedure, input ?? exampleOf(procedure), { runs, seed: itsSeed });
};

/** Like for like, where the default rules and the examples have changed since. */
const simulatingAsReleased = (name, runs) => async (build) => {
  const procedure = await build.procedure(name);
  const [input] = Object.values(JSON.parse(readFileSync(RELEASED_INPUTS, "utf8"))[name]);
  const house = Object.assign({}, ...Object.values(procedure.game.rulesBefore ?? {}).reverse());
  return (itsSeed = seed) => build.simulate(procedure, input, { runs, seed: itsSeed, house });
};

/** Other games are played first, so that the time is that of a long job or a search, and not of compiling. */
const onceWarm = (prepare) => async (build) => {
  const work = await prepare(build);
  work("warm-up");
  return work;
};

function savingPig(build) {
  const session = build.startSession(pig(build).procedures.game, { goal: 1_000_000 }, { seed });
  repeat(1_000, () => session.answer(session.pending.default))();
  return () => JSON.stringify(session.save());
}

/** Search is only as strong as these are fast, so each has a target of its own. */
export const WARM_SIMULATIONS = {
  "encounters, once warm": onceWarm(simulating("firefight-tactical/encounter", 2_000)),
  "encounters by the release's rules, once warm": onceWarm(simulatingAsReleased("firefight-tactical/encounter", 2_000)),
  "gunfights, once warm": onceWarm(simulating("top-secret/gunfight", 8_000)),
  "Normandy battles, once warm": onceWarm(simulating("boots-on-the-ground/battle", 60)),
};

const IN_OTHER_PROCESSES = "starting the command";

/** Each prepares, and gives the work to time. */
export const WORK = {
  ...WARM_SIMULATIONS,
  "`melee`, 20 dice a side, in fractions": oddsOf("firefight-tactical/melee", TWENTY, { of: LOSSES, exact: true }, 1),
  "`melee`, in floats": oddsOf("firefight-tactical/melee", TWENTY, { of: LOSSES }, 3),
  "Physical 10 against 10, in fractions": oddsOf("claustrophobia/fight", TEN, { exact: true }, 10),
  "a gnome against a Gargoyle, in fractions": oddsOf("claustrophobia/fight", undefined, { exact: true }, 1),
  "`100d6` and `20d10kh5`": ({ odds, diceCheck }) =>
    repeat(20, () => ["100d6", "20d10kh5"].map((text) => odds(diceCheck(text), {}, { exact: true }))),
  "`20d10kh5`, first call of a process":
    ({ odds, diceCheck }) =>
    () =>
      odds(diceCheck("20d10kh5"), {}, { exact: true }),
  "`best`, Pig to 50": (build) => () => build.best(pig(build).procedures.game, { goal: 50 }, { goal: "winner=first" }),
  "simulating Physical 10 against 10": simulating("claustrophobia/fight", 200_000, TEN),
  "simulating a gnome against a Gargoyle": simulating("claustrophobia/fight", 30_000),
  "simulating engagements": simulating("danger-close/engagement", 5_000),
  "simulating encounters": simulating("firefight-tactical/encounter", 400),
  "simulating encounters, by the release's rules": simulatingAsReleased("firefight-tactical/encounter", 400),
  "simulating missions, by the release's rules": simulatingAsReleased("danger-close/mission", 2_000),
  "simulating gunfights": simulating("top-secret/gunfight", 8_000),
  "simulating Normandy battles": simulating("boots-on-the-ground/battle", 60),
  "`4d6kh3` by `diceRoller`": ({ diceRoller }) => repeat(2_000_000, diceRoller("4d6kh3")),
  "`4d6kh3` by `roll`": ({ roll, diceCheck }) => {
    const check = diceCheck("4d6kh3");
    return repeat(50_000, (index) => roll(check, {}, { seed: index }));
  },
  "answering in a session": (build) => {
    const session = build.startSession(pig(build).procedures.game, { goal: 1_000_000 }, { seed });
    return repeat(20_000, () => session.answer(session.pending.default));
  },
  "300 saves after 1,000 answers": (build) => repeat(300, savingPig(build)),
  "300 more": (build) => {
    const save = savingPig(build);
    save();
    return repeat(300, save);
  },
  "hints in an engagement": async (build) => {
    const engagement = await build.procedure("danger-close/engagement");
    const session = build.startSession(engagement, exampleOf(engagement), { seed });
    return repeat(6, () => session.answer(session.hint().decisions[0].best));
  },
  [IN_OTHER_PROCESSES]: ({ folder }) =>
    repeat(5, () => {
      const args = [join(folder, "dist/cli/main.js"), "odds", "danger-close/contact", "--example"];
      const { status, stderr } = spawnSync(process.execPath, args);
      if (status !== 0) throw new Error(String(stderr));
    }),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, name] = process.argv.slice(2);
  const load = (path) => import(pathToFileURL(join(folder, "dist", path)).href);
  async function procedure(fullName) {
    const [game, key] = fullName.split("/");
    return Object.values(await load(`games/${game}/index.js`)).find((each) => each.procedures).procedures[key];
  }
  const work = await WORK[name]({ ...(await load("index.js")), folder, procedure });
  const now = name === IN_OTHER_PROCESSES ? () => performance.now() : cpuTime;
  const start = now();
  work();
  console.log(now() - start);
}
