import picocolors from "picocolors";
import type { Io, Output } from "../command.js";

type Style = (text: string) => string;

/** How text is set on one stream: its colours, or none, and its width. */
export interface Theme {
  readonly strong: Style;
  readonly faint: Style;
  readonly accent: Style;
  readonly caution: Style;
  readonly alarm: Style;
  readonly columns: number;
}

const PIPE_COLUMNS = 100;
const NARROWEST = 40;
const WIDEST = 120;

export function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: Io["env"], stream: Output): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : stream.isTTY === true && TERM !== "dumb";
}

export function themeFor(io: Io, stream: Output = io.stdout): Theme {
  const colours = picocolors.createColors(wantsColour(io.env, stream));
  // An empty cell must stay empty, so that its line has no spaces at the end.
  const style =
    (name: "bold" | "dim" | "cyan" | "yellow" | "red"): Style =>
    (text) =>
      text && colours[name](text);
  return {
    strong: style("bold"),
    faint: style("dim"),
    accent: style("cyan"),
    caution: style("yellow"),
    alarm: style("red"),
    columns: Math.min(WIDEST, Math.max(NARROWEST, stream.columns || PIPE_COLUMNS)),
  };
}
