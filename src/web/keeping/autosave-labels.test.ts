import { expect, test, vi } from "vitest";
import { detailsOf } from "./autosave-labels.js";

// The router reads the address as it loads.
vi.hoisted(() => Object.assign(globalThis, { location: { hash: "" }, addEventListener() {} }));

test("autosaves of one name and moment show where they differ", () => {
  const all = [
    { value: { advances: 1, squad: [{ ammo: 3 }] } },
    { value: { advances: 1, squad: [{ ammo: 2 }] } },
    { value: { advances: 7, squad: [{ ammo: 3 }] } },
    { value: { advances: 7, squad: [{ ammo: 3 }] }, house: { retries: 3 } },
    { value: { advances: 9 }, name: "Another" },
  ].map((each) => ({ kind: "input", owner: "a/b", name: "Earlier set-up", updated: 0, isAutosave: true, ...each }));
  expect(all.map((thing) => detailsOf(thing, all).split(" · ").slice(1))).toEqual([
    ["Advances: 1", "Squad 1 › Ammo: 3"],
    ["Advances: 1", "Squad 1 › Ammo: 2"],
    ["Advances: 7", "Retries: none"],
    ["Advances: 7", "Retries: 3"],
    [],
  ]);
});
