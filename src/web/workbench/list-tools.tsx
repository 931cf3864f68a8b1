import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isRecord } from "../../engine/json.js";
import { fieldsIn, type FieldOfKind } from "../../formats/schemas/fields.js";
import type { EditorProps } from "../form/form-context.js";
import type { KeptThing } from "../keeping/database.js";
import { KeepButton } from "../keeping/keep-button.js";
import { DraftContext } from "./keeping-tools.js";
import { readPart } from "./read-part.js";

export function ListTools({ field, title, path, value, onChange }: EditorProps<FieldOfKind<"list">>): JSX.Element {
  const draft = useContext(DraftContext)!;
  const { name: owner, game } = draft.procedure;
  const name = path.at(-1)!;
  const known = fieldsIn(field.item).map((each) => each.name);
  const isEntry = (entry: unknown): boolean =>
    isRecord(entry) && Object.keys(entry).every((key) => known.includes(key));
  // A squad kept for one procedure serves in any other of its game that has the same fields.
  const fits = (kept: KeptThing): boolean =>
    kept.kind === "list" &&
    kept.owner.startsWith(`${game.id}/`) &&
    (kept.field === name || (kept.value as unknown[]).every(isEntry));
  return (
    <KeepButton
      label="Keep or import"
      title={title}
      thing={{ kind: "list", owner, field: name, name, value }}
      fits={fits}
      read={(file) => readPart(file, draft, field, path)}
      onUse={onChange}
    />
  );
}
