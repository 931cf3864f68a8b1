import type { Run } from "./run.js";

/** Such as `Squad 3: ammo left` for `squad.2.ammoLeft`. */
function pathInWords(path: string): string {
  const words = path
    .replace(/\.(\d+)(?=\.|$)/g, (_, index: string) => ` ${Number(index) + 1}`)
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll(".", ": ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What people call the part of a state at a dotted path. */
export function nameOfPart({ procedure, setup }: Run, state: unknown, path: string): string {
  return (procedure.kind === "fight" && procedure.nameInState?.(path.split("."), state, setup)) || pathInWords(path);
}

export function valueInWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value).replace(/^[a-z]+(-[a-z]+)+$/, (id) => id.replaceAll("-", " "));
}
