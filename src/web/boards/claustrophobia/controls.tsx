import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAY_ON, roundsIn, type FightView, type Side } from "../../../games/claustrophobia/client.js";
import type { PendingQuestion } from "../../../session/pending.js";
import { labelOf } from "../options.js";
import { Check } from "../../ui/check.js";
import { inWords } from "../../../formats/wording/labels.js";
import type { ControlsProps, Shortcut } from "../board.js";
import { Answers } from "../choice.js";
import { placesLoss } from "./combatant-card.js";
import { isStory, tellsStory } from "./storytelling.js";

function StorySwitch(): JSX.Element {
  return (
    <Check isOn={tellsStory.value} onChange={(isOn) => (tellsStory.value = isOn)}>
      Tell the story
    </Check>
  );
}

function Storyteller({ pending, answer }: ControlsProps): JSX.Element {
  const [words, setWords] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    answer(words.trim() || pending.default);
  }
  return (
    <form class="storyteller" onSubmit={submit}>
      <input
        aria-labelledby="prompt"
        placeholder="Write it here, or say it aloud"
        autocomplete="off"
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <StorySwitch />
      <button class="button primary" data-first>
        {words.trim() ? "Tell it" : "Go on"}
      </button>
    </form>
  );
}

function DoomMasterMenu({ pending, answer }: ControlsProps): JSX.Element {
  return (
    <div class="doom-menu">
      {pending.options.map((option) => (
        <button
          class={`button ${option === PLAY_ON ? "large primary" : ""}`}
          data-option={option}
          data-first={option === PLAY_ON || undefined}
          title={labelOf(pending, option)}
          onClick={() => answer(option)}
        >
          {inWords(option)}
        </button>
      ))}
    </div>
  );
}

/** Dice and cards are tapped on the board; here are the words and the rulings. */
export function Controls(props: ControlsProps): JSX.Element {
  if (isStory(props.pending)) return <Storyteller {...props} />;
  switch (props.pending.question) {
    case "ruling":
      return <DoomMasterMenu {...props} />;
    case "attribute":
      return (
        <Answers asking={props} tap="an attribute">
          <StorySwitch />
        </Answers>
      );
    case "bonus":
      // A round that was logged without events has no dice on the board.
      if (!roundsIn(props.log).recap) return <Answers asking={props} options={props.pending.options} />;
      return <Answers asking={props} tap="the dice to raise" options={["none"]} />;
    default:
      return <Answers asking={props} tap={placesLoss(props.pending) ? "a card" : "an attribute"} />;
  }
}

const RUNS = [
  { words: "Usual picks", questions: ["attribute"] },
  { words: "Usual raises", questions: ["bonus"] },
  { words: "Usual losses", questions: ["hit", "first", "lose"] },
];

export function shortcuts({ question, side }: PendingQuestion, view: FightView, own?: readonly string[]): Shortcut[] {
  const fighting = view[side as Side].filter(({ status }) => status === "fighting");
  const isAlone = fighting.filter(({ name }) => own?.includes(name) ?? true).length === 1;
  if (question === "attribute" && isAlone) return [];
  return RUNS.filter(({ questions }) => questions.includes(question));
}
