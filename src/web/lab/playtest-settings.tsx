import type { JSX } from "preact";
import type { Choices } from "../../engine/run/preferences.js";
import { StandingChoices } from "../odds/standing-choices.js";
import type { SetupDraft } from "../setup/draft.js";
import { Fold, Gist } from "../ui/fold.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { Labelled } from "../ui/labelled.js";
import type { LabQuestion } from "./question.js";

const GAMES = [20, 100, 400, 2_000, 10_000, 40_000];
const EFFORTS = [5, 20, 200, 1_000];

interface AmountProps {
  readonly title: string;
  readonly amounts: readonly number[];
  readonly value: number | undefined;
  onChange(value: number | undefined): void;
}

function Amount({ title, amounts, value, onChange }: AmountProps): JSX.Element {
  return (
    <Labelled title={title}>
      <select value={value ?? ""} onChange={(event) => onChange(Number(event.currentTarget.value) || undefined)}>
        <option value="">What fits</option>
        {[...new Set([...amounts, ...(value === undefined ? [] : [value])])].map((amount) => (
          <option value={amount}>{amount.toLocaleString("en")}</option>
        ))}
      </select>
    </Labelled>
  );
}

interface PlaytestSettingsProps {
  readonly draft: SetupDraft;
  readonly question: LabQuestion;
  readonly fitting: Choices;
  change(changes: Partial<LabQuestion>): void;
}

/** How much a playtest plays, and what for. */
export function PlaytestSettings({ draft, question, fitting, change }: PlaytestSettingsProps): JSX.Element {
  const { games, effort, seed, choose } = question;
  const gist = games === undefined ? "As many games as fit" : `${games.toLocaleString("en")} games`;
  return (
    <Fold class="card slim" summary={<Gist title="Method">{gist}</Gist>}>
      <div class="lab-pair">
        <Amount title="Games" amounts={GAMES} value={games} onChange={(next) => change({ games: next })} />
        <Amount
          title="Search's effort"
          amounts={EFFORTS}
          value={effort}
          onChange={(next) => change({ effort: next })}
        />
      </div>
      <p class="small soft">
        Four times the games make the intervals half as wide. More effort makes stronger play, where the game cannot be
        solved. Both take longer.
      </p>
      <GoalPicker
        label="Strong play aims for"
        usual="Each side's usual goal"
        labels={draft.checked?.labels ?? {}}
        sides={draft.checked?.sides ?? []}
        value={question}
        onChange={({ goal, side }) => change({ goal, side })}
      />
      <Labelled title="Seed">
        <input autocomplete="off" value={seed} onInput={(event) => change({ seed: event.currentTarget.value })} />
      </Labelled>
      <StandingChoices {...{ draft, choose, fitting }} onChange={(next) => change({ choose: next })} />
    </Fold>
  );
}
