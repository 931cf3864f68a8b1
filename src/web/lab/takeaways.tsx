import type { JSX } from "preact";
import { ShareButton } from "../odds/share-button.js";
import { TO_UNCOVER } from "../setup/secrets.js";
import { download } from "../storage/download.js";
import { Icon } from "../ui/icon.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { commandWords } from "./command-line.js";
import { linkToQuestion, type LabQuestion } from "./question.js";
import { useLoadWords } from "./use-load-words.js";

const EXTENSIONS = ["csv", "json", "svg"] as const;
export type Extension = (typeof EXTENSIONS)[number];

interface TakeawaysProps {
  readonly procedure: ProcedureInfo;
  readonly question: LabQuestion;
  /** Whether the input holds secrets that must not be shown. */
  readonly isCovered: boolean;
  readonly isEstimated: boolean;
  /** `undefined` until there is an answer. */
  readonly textOf: ((extension: Extension) => string) | undefined;
}

export const COVERED_COMMAND = `The command spells out what is covered. ${TO_UNCOVER}`;

/** An answer's files, its link and its command. */
export function Takeaways({ procedure, question, isCovered, isEstimated, textOf }: TakeawaysProps): JSX.Element {
  const words = commandWords(procedure, question, isEstimated, useLoadWords(procedure));
  return (
    <>
      <div class="row">
        {EXTENSIONS.map((extension) => (
          <button
            class="button"
            disabled={!textOf}
            onClick={() => download(`${procedure.name} ${question.mode}`, extension, textOf!(extension))}
          >
            <Icon name="export" /> {extension.toUpperCase()}
          </button>
        ))}
        <ShareButton link={linkToQuestion(question)} />
      </div>
      <div class="lab-command stack">
        <p class="small soft">
          The same from the command line, which uses every core{words.includes("--load") && ", given the game's file"}:
        </p>
        {isCovered && words.includes("--input") ? (
          <p class="small">{COVERED_COMMAND}</p>
        ) : (
          <code>{words.map((word, at) => [at > 0 && " ", <span>{word}</span>])}</code>
        )}
      </div>
    </>
  );
}
