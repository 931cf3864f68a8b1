import { expect, test } from "vitest";
import { siteForOthers } from "./this-host.js";

const [LOCAL, LAN, PUBLIC] = ["http://127.0.0.1:7263/", "http://192.168.1.7:7263/", "https://example.org/games/"];

test.each([
  [LOCAL, LAN, LAN],
  ["http://localhost:7263/", PUBLIC, PUBLIC],
  ["http://[::1]:7263/", null, undefined],
  [LOCAL, LOCAL, undefined],
  ["http://10.0.0.5:7263/", LAN, "http://10.0.0.5:7263/"],
  [LAN, PUBLIC, PUBLIC],
  [PUBLIC, null, PUBLIC],
])("at %s, with a host that gives %s, a link is to %s", (site, hosts, expected) => {
  expect(siteForOthers(site, hosts)).toBe(expected);
});
