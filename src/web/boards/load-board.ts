import type { Board } from "./board.js";
import "./board.css";

const BOARDS = import.meta.glob<Board>("./*/*.board.tsx", { import: "default" });

/** The board of `game/procedure`; an empty one where it has none. */
export async function loadBoard(procedure: string): Promise<Board> {
  return (await BOARDS[`./${procedure}.board.tsx`]?.()) ?? {};
}

/** What its updates must hold. The plain board shows the fight's own picture, and finds what changed from the frames. */
export const wantsOf = ({ Position, showsFrames }: Board): { withFrames: boolean; withPicture: boolean } => ({
  withFrames: showsFrames ?? !Position,
  withPicture: !Position,
});
