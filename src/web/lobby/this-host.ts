/** Whether this app comes from `sandtable host`, that host's key, and the address at which others reach it. */
import { signal } from "@preact/signals";
import type { HostInfo } from "../../host/shared/routes.js";
import { Refused, request } from "../tables/client.js";

/** It is no preference, so no backup holds it. */
const KEY = "sandtable.host-key";

function storedKey(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export const hostKey = signal(storedKey());

export function keepHostKey(key: string | undefined): void {
  hostKey.value = key;
  try {
    if (key === undefined) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, key);
  } catch {
    // It lasts as long as the page.
  }
}

/** It costs no request, and so can be wrong: an offline copy of the page may be from `serve` on the same port. */
export const seemsHosted = (): boolean =>
  document.querySelector('meta[name="sandtable-host"]') !== null || hostKey.value !== undefined;

export const isUnauthorized = (error: unknown): error is Refused => error instanceof Refused && error.status === 401;

/** What a header can hold. Anything else would fail before it was sent, and be taken for a lost connection. */
export const canBeToken = (text: string): boolean => /^[\x21-\x7e]+$/.test(text);

/** Gives `undefined` where the app comes from something that is no host. It rejects a wrong `key`. */
export async function askHost(key?: string): Promise<HostInfo | undefined> {
  try {
    const info = await request<HostInfo | string>("host", { token: key });
    // Some static hosts answer every address with the first page.
    return typeof info === "string" ? undefined : info;
  } catch (error) {
    if (error instanceof Refused && error.code === undefined) return undefined;
    throw error;
  }
}

export const thisSite = (): string => new URL(".", location.href).href;

const isLoopback = (site: string): boolean => /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(site).hostname);

/**
 * The address to put in a link for another device, or `undefined` if no other can reach the host. One that this
 * device has reached over a network is surer than the host's guess, though not than a public one that it was given.
 */
export function siteForOthers(site: string, hosts: HostInfo["address"] | undefined): string | undefined {
  if (hosts && !isLoopback(hosts) && (isLoopback(site) || hosts.startsWith("https:"))) return hosts;
  return isLoopback(site) ? undefined : site;
}
