import { expect, test, vi } from "vitest";
import { SandtableError } from "../../engine/definition/errors.js";
import { sendRefusal } from "./replies.js";

test.each([
  ["disk", 507],
  ["host", 503],
])("an unavailable %s is %i", (path, status) => {
  const response = { writeHead: vi.fn().mockReturnThis(), end: vi.fn() };
  sendRefusal(response, new SandtableError("unavailable", "Not now.", { path }));
  expect(response.writeHead.mock.lastCall[0]).toBe(status);
  expect(JSON.parse(response.end.mock.lastCall[0]).error).toMatchObject({ code: "unavailable", path });
});
