// A game whose rules misbehave when they are told to. Each answer is added to the position.
import { appendFileSync } from "node:fs";

const ANSWERS = {
  fine() {},
  throw() {
    throw new TypeError("no such unit");
  },
  loop() {
    for (;;);
  },
  eat() {
    for (const eaten = []; ;) eaten.push(new Array(1000).fill(0.5));
  },
  exit: () => process.exit(),
};

export default ({ defineGame, defineFight, z }) =>
  defineGame({
    id: "unruly",
    title: "Unruly",
    procedures: {
      game: defineFight({
        // With `reply`, only the computer can misbehave. Each answer but "fine" is first written in the file `diary`.
        input: z.object({ reply: z.string().optional(), diary: z.string().optional() }),
        sides: () => ["person", "computer"],
        goal: () => "count>0",
        start: () => ({ answers: [] }),
        step(table, { answers }, { reply, diary }) {
          const answer =
            reply && answers.length % 2 === 1
              ? table.choose("computer", "reply", ["fine", reply])
              : table.choose("person", "answer", reply ? ["fine", "well"] : Object.keys(ANSWERS));
          if (diary && answer !== "fine") appendFileSync(diary, `${answer}\n`);
          ANSWERS[answer]?.();
          return { answers: [...answers, answer] };
        },
        outcome: ({ answers }, { reply }) => (reply && answers.length === 2 ? { count: 2 } : undefined),
      }),
    },
  });
