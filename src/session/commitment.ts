import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils";

/** A seed to seal dice with: 256 bits, in hexadecimal. */
export const secretSeed = (): string => bytesToHex(randomBytes(32));

/** The SHA-256 of a seed's text. It can be published, and binds its maker to that seed. */
export const commitmentTo = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));
