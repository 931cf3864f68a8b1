import { expect, test } from "vitest";
import { isOwnName, reachableAddresses } from "./addresses.js";

const interfacesOf = (byName) =>
  Object.fromEntries(
    Object.entries(byName).map(([name, address]) => [name, [{ address, internal: address === "127.0.0.1" }]]),
  );

test.each([
  ["a Linux laptop", { lo: "127.0.0.1", docker0: "172.17.0.1", eth0: "192.168.5.2", wlp2s0: "10.0.0.7" }, "10.0.0.7"],
  ["a Mac on a VPN", { utun3: "192.168.9.9", en5: "169.254.3.3", en0: "172.20.10.2" }, "172.20.10.2"],
  ["Windows", { "vEthernet (WSL)": "192.168.64.1", Tailscale: "100.70.1.1", Ethernet: "10.1.1.4" }, "10.1.1.4"],
  ["a server", { virbr0: "192.168.122.1", ens3: "203.0.113.9", ens4: "fe80::1" }, "203.0.113.9"],
  ["a computer on no network", { lo: "127.0.0.1", eth0: "169.254.1.1" }, undefined],
])("on %s, links give the address that a phone can reach", (_, byName, expected) => {
  expect(reachableAddresses("0.0.0.0", interfacesOf(byName))[0]).toBe(expected);
});

test("one address that is listened on is the only one, and loopback is none", () => {
  const interfaces = interfacesOf({ wlan0: "192.168.1.2", eth0: "10.0.0.2" });
  const reached = ["::", "10.0.0.2", "127.0.0.1", "::1"].map((listen) => reachableAddresses(listen, interfaces));
  expect(reached).toEqual([["192.168.1.2", "10.0.0.2"], ["10.0.0.2"], [], []]);
});

test("a name that a stranger could register is the host's own only if --url gives it", () => {
  const names = [
    "127.0.0.1",
    "[::1]",
    "localhost",
    "den.local",
    "table.test",
    "games.example.org",
    "local.example.org",
  ];
  expect(names.filter((name) => !isOwnName(name, undefined))).toEqual(["games.example.org", "local.example.org"]);
  expect(names.filter((name) => !isOwnName(name, "https://games.example.org/x/"))).toEqual(["local.example.org"]);
});
