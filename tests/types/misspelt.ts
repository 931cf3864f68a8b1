// Each line with a remark must fail to compile, in those words. No other may.
import {
  afterActionReport,
  best,
  bestStrategy,
  compare,
  defineCheck,
  defineFight,
  defineGame,
  defineHouse,
} from "sandtable";
import { odds, playtest, rankReadings, review, roll, simulate, startSession, sweep, z } from "sandtable";
import { bootsOnTheGround } from "sandtable/games/boots-on-the-ground";
import { claustrophobia } from "sandtable/games/claustrophobia";
import * as node from "sandtable/node";

const house = defineHouse({
  hitsOn: { rule: "R-1", summary: "", default: 5 },
  cover: { rule: "R-2", summary: "", default: { wall: { save: 4 }, hedge: { save: 6 } } },
});
const { night } = defineGame({
  id: "raid",
  title: "Raid",
  house,
  procedures: {
    night: defineFight({
      input: z.object({ rooms: z.number().default(3) }),
      start: () => ({ prizes: 0 }),
      step: (table, state) => ({ prizes: state.prizes + table.choose("raiders", "move", [1, 2]) }),
      outcome: ({ prizes }) => (prizes > 3 ? { prizes, hitPoints: 2, lost: { raiders: 1 } } : undefined),
      sides: ({ rooms }) => (rooms > 1 ? ["raiders", "guards"] : ["raiders"]),
      questions: { move: { summary: "", optionsFor: ({ rooms }) => [rooms] } },
    }),
  },
}).procedures;

odds(night, {}, { house: { hitOn: 4 } }); // Unknown house option 'hitOn'. Did you mean 'hitsOn'?
odds(night, {}, { house: { hitsOn: 4, Cover: {} } }); // Unknown house option 'Cover'.
odds(night, {}, { house: { "cover.wal.save": 4 } }); // Did you mean 'wall'?
odds(night, {}, { house: { cover: { wall: { svae: 4 } } } }); // Did you mean 'save'?
roll(night, {}, { choose: { mvoe: 1 } }); // Unknown question 'mvoe'. Did you mean 'move'?
roll(night, {}, { choose: { "raider.move@Ann": 1 } }); // Unknown side 'raider'. Did you mean 'raiders'?
roll(night, {}, { choose: { "raiders.moves@Dr. No": 1 } }); // Unknown question 'moves'.
simulate(night, {}, { policy: { gaurds: "random", "*": () => 1 } }); // Unknown side 'gaurds'.
simulate(night, {}, { side: "thieves", policy: (question) => question.default }); // Unknown side 'thieves'.
best(night, {}, { goal: "max:prize" }); // Unknown outcome field 'prize'. Did you mean 'prizes'?
best(night, {}, { goal: "prises=4,5" }); // Unknown outcome field 'prises'.
best(night, {}, { goal: "prizes>=4 and not hitPoint<1" }); // Unknown outcome field 'hitPoint'.
best(night, {}, { goal: "max:10*(prizes=4)-hitPionts" }); // Unknown outcome field 'hitPionts'.
best(night, {}, { goal: "min:lost.raider" }); // Unknown outcome field 'raider'.
best(night, {}, { goal: ({ prizes }) => prizes, side: "raider" }); // Unknown side 'raider'.
bestStrategy(night, {}, { goal: "max:prize" }); // Unknown outcome field 'prize'.
playtest(night, {}, { goal: "max:prize" }); // Unknown outcome field 'prize'.
review(night, "", { side: "raider" }); // Unknown side 'raider'.
rankReadings(night, {}, { house: { hitOn: 4 } }); // Unknown house option 'hitOn'.
startSession(night, {}, { players: ["raiders", "guard"] }); // Unknown side 'guard'.
sweep(night, {}, { vary: { rooms: "1..3", "house.hitOn": [4, 5] } }); // Unknown house option 'hitOn'.
sweep(night, {}, { vary: { goal: ["max:prizes", "max:prize"] } }); // Unknown outcome field 'prize'.
compare(night, {}, { against: { "choose.mvoe": 1 } }); // Unknown question 'mvoe'.
compare(night, {}, { against: {}, baseline: { "policy.guard": "best" } }); // Unknown side 'guard'.
compare(night, {}, { against: { house: { hitOn: 4 } } }); // Unknown house option 'hitOn'.
void node.simulate(night, {}, { house: { hitOn: 4 } }); // Unknown house option 'hitOn'.
void node.sweep(night, {}, { vary: { "house.hitOn": [4] } }); // Unknown house option 'hitOn'.
void node.playtest(night, {}, { side: "raider" }); // Unknown side 'raider'.

const kept = { house: { hitsOn: 4, covr: 1 } };
odds(night, {}, kept); // Unknown house option 'covr'.
odds(night, {}, { exat: true }); // 'exat' does not exist
odds(night, {}, { of: ["prize"] }); // "prize"

const session = startSession(night, {});
session.view("raider"); // Unknown side 'raider'.
session.log("refere"); // Did you mean 'referee'?
session.news("gaurds"); // Unknown side 'gaurds'.
session.seat({ players: ["raider"] }); // Unknown side 'raider'.
session.hint({ goal: "max:prize" }); // Unknown outcome field 'prize'.
session.best({ side: "raider" }); // Unknown side 'raider'.
afterActionReport(session, "raider"); // Unknown side 'raider'.

defineCheck({
  input: z.object({}),
  sides: () => ["hero", "villain"],
  questions: { move: { summary: "", optons: [] } }, // 'optons' does not exist
  resolve(table) {
    return table.house(house.hitOn); // Did you mean 'hitsOn'?
  },
});

const { fight } = claustrophobia.procedures;
const party = { gnomes: [{ physical: 2 }], monsters: [{ physical: 3 }] };
odds(fight, party, { choose: { "gnomes.atribute": "mental" } }); // Did you mean 'attribute'?
odds(bootsOnTheGround.procedures.test, {} as never, { house: { "terrain.wall.covr": "total" } }); // Did you mean 'cover'?
odds(fight, party, { house: { nonsense: true } }); // Unknown house option 'nonsense'.
