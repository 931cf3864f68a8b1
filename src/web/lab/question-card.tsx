import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { listed } from "../../engine/definition/wording.js";
import type { Choices } from "../../engine/run/preferences.js";
import { inWords, pathName } from "../../formats/wording/labels.js";
import type { Axes } from "../../lab/axes.js";
import { Editor } from "../form/editor.js";
import { PlayCard } from "../odds/play-card.js";
import { StandingChoices } from "../odds/standing-choices.js";
import { asksAnything } from "../odds/way-to-play.js";
import type { SetupDraft } from "../setup/draft.js";
import { Fold, Gist } from "../ui/fold.js";
import { Labelled } from "../ui/labelled.js";
import { Segments } from "../ui/segments.js";
import { AxesEditor } from "./axis-editor.js";
import { allowedAxes, usualValues } from "./parameter-values.js";
import type { Parameter } from "./parameters.js";
import { MODES, policiesVaried, variesNothing, type Mode, type LabQuestion } from "./question.js";

const MEANINGS: Readonly<Record<Mode, string>> = {
  sweep: "Works out the odds for every combination of the values that you give. They replace those set below.",
  compare: "Shows what changes from A to B. An estimate plays both on the same dice. The rest is as set below.",
  readings: "Reads each unclear rule the other way in turn, and ranks them by how far that moves the result.",
  playtest:
    "Plays it many times, strongly and weakly. Finds who wins, what skill is worth, options that are never or always worth taking, rules that never come up, and games that go wrong.",
};
const MODE_OPTIONS = MODES.map((value) => ({ value, text: inWords(value) }));
const METHODS = [
  { value: false, text: "Exact if possible" },
  { value: true, text: "Estimate" },
];
const RUNS = [100, 1_000, 10_000, 100_000, 1_000_000];

interface QuestionProps {
  readonly draft: SetupDraft;
  readonly question: LabQuestion;
  change(changes: Partial<LabQuestion>, refined?: Promise<Axes | undefined>): void;
}

function Measured({ draft: { procedure }, question: { of }, change }: QuestionProps): JSX.Element {
  const { fields, headline, results } = procedure;
  // A field's own description lists the ids that a command takes.
  const about = (path: string): string | undefined =>
    results?.[path] ? `${listed(Object.values(results[path]), "or")}.` : fields[path];
  const options = [...new Set([...headline, ...Object.keys(fields)])].filter((path) => !of.includes(path));
  const description = of.length > 0 ? of.map(about).join(" ") : "With none picked, the usual results.";
  return (
    <Editor
      field={{ kind: "list", item: { kind: "choice", options, required: true }, required: true, description }}
      title="Results to show"
      path={[]}
      value={of}
      onChange={(picks) => change({ of: picks as string[] })}
    />
  );
}

export function QuestionCard({
  parameters,
  ...props
}: QuestionProps & { readonly parameters: readonly Parameter[] }): JSX.Element {
  const {
    question: { procedure, mode, vary },
    change,
  } = props;
  // Looking at another kind of question does not lose this one's values.
  const left = useRef(new Map<string, Axes>()).current;
  function switchTo(next: Mode): void {
    left.set(`${mode} ${procedure}`, vary);
    const earlier = left.get(`${next} ${procedure}`);
    const same = parameters.find(({ path }) => path === Object.keys(vary).at(-1));
    if (earlier || variesNothing(next)) return change({ mode: next, vary: earlier ?? {} });
    const [first] = same ? [same] : parameters;
    const usual = first ? { [first.path]: usualValues(first, next) } : {};
    change({ mode: next, vary: usual }, allowedAxes(same ? [same] : parameters, next));
  }
  return (
    <section class="card stack" aria-label="What to find out">
      <Segments label="Kind of question" options={MODE_OPTIONS} value={mode} onChange={switchTo} />
      <p class="small soft">{MEANINGS[mode]}</p>
      {!variesNothing(mode) && (
        <AxesEditor
          parameters={parameters}
          mode={mode}
          vary={vary}
          onChange={(next, refined) => change({ vary: next }, refined)}
        />
      )}
      {mode !== "playtest" && <Measured {...props} />}
    </section>
  );
}

type MethodSettings = Pick<LabQuestion, "estimate" | "runs" | "seed">;

interface MethodProps {
  readonly question: MethodSettings;
  change(changes: Partial<MethodSettings>): void;
}

export function MethodCard({ question: { estimate, runs, seed }, change }: MethodProps): JSX.Element {
  const each = `${runs.toLocaleString("en")} runs each`;
  const gist = estimate ? `Estimated from ${each}` : `Exact if possible, or else ${each}`;
  return (
    <Fold class="card slim" summary={<Gist title="Method">{gist}</Gist>}>
      <Segments label="Method" options={METHODS} value={estimate} onChange={(next) => change({ estimate: next })} />
      <p class="small soft">Finding that exact odds are out of reach can take some seconds for each cell.</p>
      <div class="lab-pair">
        <Labelled title="Runs">
          <select value={runs} onChange={(event) => change({ runs: Number(event.currentTarget.value) })}>
            {[...new Set([...RUNS, runs])].map((count) => (
              <option value={count}>{count.toLocaleString("en")}</option>
            ))}
          </select>
        </Labelled>
        <Labelled title="Seed">
          <input autocomplete="off" value={seed} onInput={(event) => change({ seed: event.currentTarget.value })} />
        </Labelled>
      </div>
    </Fold>
  );
}

/** How questions are answered, where that is not what is varied. */
export function AnswersCard({
  draft,
  question,
  fitting,
  change,
}: QuestionProps & { readonly fitting: Choices }): JSX.Element | null {
  const { choose } = question;
  if (!asksAnything(draft)) return null;
  const gist = Object.keys(choose).map((key) => pathName(key));
  return (
    <PlayCard {...{ draft, gist }} play={question} alsoPlayed={policiesVaried(question)} onChange={change}>
      <StandingChoices {...{ draft, choose, fitting }} onChange={(next) => change({ choose: next })} />
    </PlayCard>
  );
}
