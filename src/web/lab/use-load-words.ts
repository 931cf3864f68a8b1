import { useEffect, useState } from "preact/hooks";
import { findCode } from "../sandbox/find-code.js";
import { pinned } from "../storage/own-games.js";
import type { ProcedureInfo } from "../worker/catalog.js";

async function extensionOfVersion(name: string): Promise<string> {
  const [code, { extensionOf }] = await Promise.all([findCode(name), import("../sandbox/compile.js")]);
  return code ? extensionOf(code.source) : "js";
}

/** A user's game must be given to the command as a file, which has the name that it is downloaded under. */
export function useLoadWords({ game: { id, sourceVersion } }: ProcedureInfo, isWanted = true): string[] {
  const name = sourceVersion === undefined || !isWanted ? undefined : pinned(id, sourceVersion);
  const [found, setFound] = useState<Readonly<Record<string, string>>>({});
  useEffect(() => {
    if (name === undefined) return;
    extensionOfVersion(name).then(
      (extension) => setFound((others) => ({ ...others, [name]: extension })),
      () => undefined,
    );
  }, [name]);
  return name === undefined ? [] : ["--load", `${id.toLowerCase()}.${found[name] ?? "js"}`];
}
