/** What the game pages, the command and the app all say of whose a rule is. */
import type { GameInfo, Standing } from "../../engine/definition/procedure.js";

export const STANDINGS: Readonly<Record<Standing, { readonly name: string; readonly meaning: string }>> = {
  stated: { name: "Stated", meaning: "The designer's published text says so." },
  reading: { name: "Reading", meaning: "The text is unclear or disagrees with itself, and this is how we read it." },
  house: {
    name: "House rule",
    meaning: "Our own rule, where we found none published, or as an option in place of a published one.",
  },
};

/** We have not read what a user's game follows, so only its author can say whose a rule is. */
const AUTHORS_MEANINGS: Readonly<Record<Standing, string>> = {
  stated: "Its author gives it as the game's own rule.",
  reading: "Its author's reading of a text that is unclear.",
  house: "An option, or a rule that its author has added.",
};

export const meaningOf = (standing: Standing, { sourceVersion }: GameInfo): string =>
  sourceVersion === undefined ? STANDINGS[standing].meaning : AUTHORS_MEANINGS[standing];

interface SourceList {
  readonly title: string;
  readonly sentences: readonly string[];
}

/** The texts that a game follows, and what it leaves out of them. A list with nothing in it is not given. */
export function sourceListsOf({ sources = [], notCovered = [] }: GameInfo): SourceList[] {
  return [
    { title: "Texts followed", sentences: sources },
    { title: "Published, but not covered", sentences: notCovered },
  ].filter(({ sentences }) => sentences.length > 0);
}
