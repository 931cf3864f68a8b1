/** Which address the others use to reach this host, and which names are its own. */
import { BlockList, isIP, isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, "address" | "internal">[] | undefined>
>;

export const EVERY_IPV4_ADDRESS = "0.0.0.0";

function within(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [network, prefix] of subnets.map((subnet) => subnet.split("/") as [string, string]))
    list.addSubnet(network, Number(prefix), isIPv6(network) ? "ipv6" : "ipv4");
  return (address) => isIP(address) > 0 && list.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

export const isLoopback = within("127.0.0.0/8", "::1/128");
export const isWildcard = within("0.0.0.0/32", "::/128");
/** An interface gives itself one of these when it finds no network. */
const isSelfAssigned = within("169.254.0.0/16");
/** From the likeliest for a home's wireless network to the least. */
const PRIVATE_RANGES = [within("192.168.0.0/16"), within("10.0.0.0/8"), within("172.16.0.0/12")];

/** Containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|incus|podman|cni|flannel|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)|virtual|vmware|tailscale|zerotier|vpn/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

/** This computer's IPv4 addresses, with the one that a phone in the same room is likeliest to reach first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  const ranked = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ address, internal }) => !internal && isIP(address) === 4 && !isSelfAssigned(address))
      .map(({ address }) => {
        const range = PRIVATE_RANGES.findIndex((holds) => holds(address));
        const doubt = (VIRTUAL.test(name) ? 100 : 0) + (range < 0 ? 50 : range) + (WIRELESS.test(name) ? 0 : 10);
        return { address, doubt };
      }),
  );
  return ranked.sort((a, b) => a.doubt - b.doubt).map(({ address }) => address);
}

/** The addresses at which other devices reach a server that listens on `listen`, the likeliest first. */
export function reachableAddresses(listen: string, interfaces: Interfaces): string[] {
  if (isWildcard(listen)) return lanAddresses(interfaces);
  return isLoopback(listen) ? [] : [listen];
}

/** Nobody can register a name under these. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa|test)$/;

/**
 * Whether a request's host name cannot be a stranger's. A stranger can point a name of their own at this computer
 * (DNS rebinding), and their page may then read whatever needs no token.
 */
export function isOwnName(hostname: string, publicUrl: string | undefined): boolean {
  const name = hostname.replace(/\.$/, "");
  const isAddress = isIP(name.replace(/^\[(.*)\]$/, "$1")) > 0;
  return isAddress || PRIVATE_NAME.test(name) || (publicUrl !== undefined && new URL(publicUrl).hostname === name);
}
