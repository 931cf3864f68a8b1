import type { JSX } from "preact";
import { RECIPES, REFERENCE, type Entry } from "virtual:workshop-content";
import { Fold } from "../ui/fold.js";
import { linkTo } from "../ui/route.js";
import { Explanation, Words } from "./explanation.js";

export function Cookbook(): JSX.Element {
  const sections = [...new Set(RECIPES.map(({ section }) => section))];
  return (
    <>
      <p class="small soft">Each opens as a new game. What you have typed stays under My games.</p>
      {sections.map((section) => (
        <section class="stack">
          <h3 class="label">{section}</h3>
          <ul class="plain-list workshop-list">
            {RECIPES.filter((recipe) => recipe.section === section).map(({ id, title, summary }) => (
              <li>
                <a href={linkTo("workshop", { recipe: id })}>
                  <strong>{title}</strong>{" "}
                  <span class="small soft">
                    <Words text={summary} />
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

const CHAPTERS: readonly (readonly [title: string, entries: readonly Entry[]])[] = [
  ["The table's calls", REFERENCE.table],
  ["The library's functions", REFERENCE.library],
  ...Object.entries(REFERENCE.fields).map(([call, entries]) => [`What ${call} takes`, entries] as const),
];

/** All that the editor explains, to browse. */
export function Reference(): JSX.Element {
  return (
    <>
      <p class="small soft">
        A game is one JavaScript or TypeScript file, which the command's <code>--load</code> takes too. A check resolves
        at once, and a fight goes step by step. Both ask the table for dice and decisions.
      </p>
      <div>
        {CHAPTERS.map(([title, entries], place) => (
          <Fold summary={title} startsOpen={place === 0}>
            {entries.map((entry) => (
              <Explanation entry={entry} />
            ))}
          </Fold>
        ))}
      </div>
    </>
  );
}
