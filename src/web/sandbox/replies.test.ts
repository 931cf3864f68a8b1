import { expect, test } from "vitest";
import { withValueAt } from "../../engine/definition/json.js";
import { inertMarkdown, isPlainRoll, plainColour } from "./inert.js";
import { loadGame } from "./inside/load.js";
import { gameIn } from "./names.js";
import { checkedReply, readMessage } from "./replies.js";

const VERSION = "0123456789abcdef";
const SOURCE = `export default ({ defineGame, defineFight, z }) => defineGame({ id: "mine", procedures: { fight: defineFight({
  input: z.object({}), start: () => ({}), step: (table) => ({ pick: table.choose("me", "pick", [1, 2]) }),
  outcome: ({ pick }) => pick && { pick },
}) } });`;

const host = await loadGame(SOURCE, VERSION, () => {}).host;
const { session, ...opened } = await host.open({ procedure: "mine/fight", input: {} });
const HONEST = {
  describe: await host.describe(),
  open: { session, ...opened },
  update: await host.read({ session, seat: "me", kind: "update", withPicture: true }),
  save: await host.read({ session, seat: "referee", kind: "save" }),
  odds: await host.run({ kind: "odds", procedure: "mine/fight", input: {}, house: {}, choose: {} }),
};
const METHODS = { update: "read", save: "read", odds: "run" };

function received(kind, reply) {
  const { value } = readMessage(JSON.stringify({ kind: "result", id: 1, value: reply }));
  return checkedReply({ method: METHODS[kind] ?? kind, request: { kind }, game: "mine", version: VERSION }, value);
}

test.each(Object.keys(HONEST))("an honest game's %s passes unchanged", (kind) => {
  expect(received(kind, HONEST[kind])).toMatchObject(JSON.parse(JSON.stringify(HONEST[kind])));
});

const twice = (name) => ({ properties: { a: { $ref: `#/$defs/${name}` }, b: { $ref: `#/$defs/${name}` } } });
const DOUBLING = { ...twice(0), $defs: Object.fromEntries(Array.from({ length: 60 }, (_, at) => [at, twice(at + 1)])) };

test.each([
  ["describe", "0.id", "Danger-Close", /one of Sandtable's own/],
  ["describe", "0.id", "dice", /one of Sandtable's own/],
  ["describe", "0.id", "../kept", /letters, digits and hyphens/],
  ["describe", "0.id", "theirs", /given as the game "mine", but calls itself "theirs"/],
  ["describe", "0.procedures.0.name", "top-secret/gunfight", /cannot be the name/],
  ["describe", "0.title", { type: "script" }, /title: must be text/],
  ["describe", "0.procedures.0.input", { type: "array", minItems: 1e9 }, /too large for a form/],
  ["describe", "0.procedures.0.input", DOUBLING, /too large for a form/],
  ["open", "procedure", "theirs/fight", /of another game/],
  ["save", "save.procedure", "danger-close/mission", /of another game/],
  ["save", "save.state", JSON.parse('{"__proto__": {}}'), /__proto__/],
  ["save", "save.state", JSON.parse("[".repeat(200) + "]".repeat(200)), /nested more than 100/],
  ["update", "view.pending", { kind: "dice", count: 1e9, sides: 6 }, /pending.count/],
  ["update", "view.picture.drawing", { width: 1, height: 1, shapes: [{ kind: "image" }] }, /draw.shapes.0.kind/],
  ["odds", "outcomes.0.probability", "url(x)", /outcomes.0.probability/],
])("%s with a forged %s is refused (%#)", (kind, path, value, reason) => {
  expect(() => received(kind, withValueAt(HONEST[kind], path.split("."), value))).toThrow(reason);
});

test("a game cannot claim a campaign", () => {
  expect(received("describe", withValueAt(HONEST.describe, ["0", "campaign"], {}))[0]).not.toHaveProperty("campaign");
});

test("only a plain colour is a paint", () => {
  const plain = ["#c00", "tomato", "rgb(1 2 3 / 50%)", "hsl(120deg, 5%, 9%)", "var(--ink)"];
  expect(plain.map(plainColour)).toEqual(plain);
  const fetching = ["url(/a#b)", "\\75rl(/a)", "var(--a, url(/a))", "rgb(url(/a))", "red url(/a)", ["red"]];
  expect(fetching.filter(plainColour)).toEqual([]);
});

test("a report keeps our own Markdown, and loses any link, image or HTML", () => {
  const ours = "# Report\n\n- **Ann** \\[2\\] &#60; 3 &#38; 4: a \\\\ b\n";
  expect(inertMarkdown(ours)).toBe(ours);
  expect(inertMarkdown("![a](//b) \\\\[c]: d <e>")).toBe("!\\[a\\](//b) \\\\\\[c\\]: d &#60;e>");
  const bare = inertMarkdown("http://a.test www.a.test a@b.test http&colon;//a.test http:\\/\\/a.test");
  expect(bare).not.toMatch(/:\\?\/|www\.|@\w|&colon;/);
});

test("a command to copy is one roll", () => {
  expect(isPlainRoll(`sandtable roll mine/fight --input '{"a":"it'\\''s; x"}' --seed=1`)).toBe(true);
  const others = ["sandtable roll a; b", "sandtable roll $(b)", "sandtable roll 'a'\nb", "sandtable roll --'load' b"];
  expect(others.filter(isPlainRoll)).toEqual([]);
});

test("plain dice are nobody's game", () => {
  expect(["d20/2", "4d6kh3/2", "2d6", "roll20:d6/2"].filter(gameIn)).toEqual([]);
  expect(["d20/attack", "pbta/2d6", `a@${VERSION}/b`].map(gameIn)).toEqual(["d20", "pbta", `a@${VERSION}`]);
});
