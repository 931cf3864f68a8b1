import { expect, test, vi } from "vitest";
import { resolveLimits } from "../../engine/definition/limits.js";
import { makeCatalog } from "../../games/catalog.js";
import { parseAxes } from "../../lab/axes.js";
import { planSweep } from "../../lab/sweep.js";
import { findProcedure } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { allowedAxes, listedAxes, usualValues, valuesText } from "./parameter-values.js";
import { parameterAt, parametersOf } from "./parameters.js";

vi.hoisted(() => Object.assign(globalThis, { location: { hash: "" }, addEventListener() {} }));
vi.mock("../worker/host.js", () => import("../../../tests/support/in-process-host.js"));

const procedures = (await makeCatalog().games()).flatMap((game) => Object.values(game.procedures));

async function situationOf(name) {
  const procedure = await findProcedure(name);
  const setup = { input: Object.values(procedure.examples)[0].input, house: {} };
  const checked = await host.run({ kind: "check", procedure: name, ...setup });
  return { ...setup, parameters: parametersOf({ procedure, checked, ...setup }) };
}

test.each(procedures)("$name opens on a question that the rules accept", async (procedure) => {
  const { input, parameters } = await situationOf(procedure.name);
  for (const mode of ["sweep", "compare"]) {
    const vary = listedAxes(await allowedAxes(parameters, mode), parameters);
    expect(planSweep(procedure, input, { vary }).tasks.length).toBeGreaterThan(1);
  }
});

test("a range is filled in around the present value, within the field's bounds", async () => {
  const { parameters } = await situationOf("top-secret/check");
  const skillAt = (value) => ({ ...parameterAt(parameters, "skill"), value });
  expect(usualValues(skillAt(60), "sweep")).toBe("30..90:10");
  expect(usualValues(skillAt(1), "sweep")).toBe("0..4");
  expect(usualValues(skillAt(60), "compare")).toEqual([60, 70]);
});

test("values are written so that the command reads them back", () => {
  const values = ["plain", "a,b", "1..2", "7", 7, "true", true, " x", "", [4, 2]];
  expect(parseAxes({ path: valuesText(values) }, resolveLimits())[0].values).toEqual(values);
});
