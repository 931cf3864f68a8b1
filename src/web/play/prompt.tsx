import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { foldActions } from "../../engine/step/actions.js";
import { describePurpose, describeThrow } from "../../engine/step/faces.js";
import { inWords, sideName } from "../../formats/wording/labels.js";
import type { Pending, PendingDice, Waiting } from "../../session/pending.js";
import type { Option } from "../boards/board.js";
import { lineInWords } from "../boards/log-words.js";
import { Options } from "../boards/options.js";
import { useStrayFocus } from "../boards/stray-focus.js";
import { RuleLink } from "../rules/rule-link.js";
import { Rolls } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { DiceEntry } from "./dice-entry.js";
import type { Hints } from "./hints.js";
import type { Play } from "./play.js";
import "./prompt.css";

/** `Roll a d6. Reyes, Defense: safe on 3 or more.` */
function diceInWords(dice: PendingDice): string {
  const purpose = describePurpose(dice);
  return `${describeThrow(dice)}.${purpose && ` ${purpose}.`}`;
}

export function promptOf(pending: Pending | Waiting): string {
  if (pending.kind === "waiting") return "It is another side's turn.";
  if (pending.kind === "dice") return diceInWords(pending);
  // A user's game may give a question no words but its id.
  const { prompt, who, question } = pending;
  const about = who ? `${who}: ` : "";
  return prompt === about + question ? about + inWords(question) : prompt;
}

/** For a screen reader, which is told an action's result and not its dice. */
export const newsInWords = ({ news }: Play): string =>
  foldActions(news)
    .map(({ line }) => lineInWords(line))
    .join(" ");

interface PromptProps {
  readonly play: Play;
  readonly pending: Pending | Waiting;
  readonly hints: Hints["values"];
  /** A board's own way to ask. */
  readonly controls?: ComponentChildren;
  /** A later question that those controls have in hand. The foot, which would answer the pending one, then waits. */
  readonly inHand?: Pending;
  /** Where a stored game stands, so that dice entered for it are found again. */
  readonly place?: string;
  /** Quiet buttons, for the foot. */
  readonly children?: ComponentChildren;
}

/** What the game is waiting for. Give it the revision as its key. */
export function Prompt({ play, pending, hints, controls, inHand, place, children }: PromptProps): JSX.Element {
  const area = useStrayFocus<HTMLDivElement>();
  const [isPlain, setPlain] = useState(false);
  const answer = (option: Option): void => void play.submit({ kind: "answer", answers: [option] });
  const asked = pending.kind === "question" ? pending : undefined;
  return (
    <div
      class="prompt stack"
      ref={area}
      tabIndex={-1}
      role="group"
      aria-labelledby="prompt"
      data-question={asked?.question}
    >
      <div class="prompt-words">
        {asked?.rule && <RuleLink id={asked.rule} />}
        <p class="label">
          {pending.kind === "dice"
            ? `Your ${pending.listed === "deck" ? "cards" : "dice"}`
            : sideName(pending.side, play.view.labels)}
          {asked?.picksBefore !== undefined && " · in secret"}
        </p>
        <h2 id="prompt">{promptOf(inHand ?? pending)}</h2>
      </div>
      {asked && asked.rolled.length > 0 && <Rolls rolls={asked.rolled} />}
      <Problem error={play.refusal} />
      {asked &&
        (controls && (!isPlain || inHand) ? controls : <Options pending={asked} hints={hints} onAnswer={answer} />)}
      {pending.kind === "dice" && (
        <DiceEntry pending={pending} place={place} submit={(command) => play.submit(command)} />
      )}
      <div class={`prompt-foot ${inHand ? "is-waiting" : ""}`}>
        {controls && (
          <button class="button quiet" aria-expanded={isPlain} onClick={() => setPlain(!isPlain)}>
            All options <Icon name={isPlain ? "down" : "up"} />
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
