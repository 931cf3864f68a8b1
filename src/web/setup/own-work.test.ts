import { expect, test, vi } from "vitest";
import { scenario } from "../../../tests/support/boots-on-the-ground.js";
import { setupPreset } from "./own-work.js";
import { findProcedure } from "../worker/catalog.js";

vi.hoisted(() => Object.assign(globalThis, { location: { hash: "" }, addEventListener() {} }));
vi.mock("../worker/host.js", () => import("../../../tests/support/in-process-host.js"));

test("an autosave is not called after a hidden unit", async () => {
  const input = scenario({ a: { name: "Scouts" }, d: { name: "Lurker", hidden: true } });
  expect(setupPreset(await findProcedure("boots-on-the-ground/battle"), input).name).toBe("Set-up with Scouts");
});
