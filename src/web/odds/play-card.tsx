import type { ComponentChildren, JSX } from "preact";
import { EVERY_SIDE } from "../../engine/run/policies.js";
import type { Report } from "../../engine/run/run.js";
import { titleOfGoal } from "../../formats/wording/goals.js";
import { inWords, sideName, type Labels } from "../../formats/wording/labels.js";
import { strongPlayLines, usualPlayLine } from "../../formats/wording/strong-play.js";
import type { WayToPlay } from "../../host/jobs/odds.js";
import type { SetupDraft } from "../setup/draft.js";
import { Fold, Gist } from "../ui/fold.js";
import { GoalPicker } from "../ui/goal-picker.js";
import { Labelled } from "../ui/labelled.js";
import { EFFORTS, isOffered, isStrongName, policiesIn, QUICK_EFFORT } from "./way-to-play.js";

interface PlayCardProps {
  readonly draft: SetupDraft;
  readonly play: WayToPlay;
  /** Policies that are given elsewhere, as by varying them. */
  readonly alsoPlayed?: readonly unknown[];
  readonly suggestedGoals?: readonly string[];
  /** What else the closed card says of itself. */
  readonly gist?: readonly string[];
  readonly children?: ComponentChildren;
  onChange(changes: WayToPlay): void;
}

/** The first choice of a side's policy leaves the other side as it was. Sides that play alike share one name. */
function withPolicy(play: WayToPlay, sides: readonly string[], side: string, name: string): WayToPlay["policy"] {
  const now = policiesIn(play);
  const next = sides.map((each) => [each, each === side ? name : (now[each] ?? now[EVERY_SIDE] ?? "default")] as const);
  if (next.every(([, each]) => each === name)) return name === "default" ? undefined : name;
  return Object.fromEntries(next.filter(([, each]) => each !== "default"));
}

function gistOf(play: WayToPlay, labels: Labels, isStrong: boolean): string[] {
  const policies = Object.entries(policiesIn(play)).map(([side, name]) =>
    side === EVERY_SIDE ? inWords(name) : `${sideName(side, labels)}: ${inWords(name)}`,
  );
  const goal = isStrong && play.goal !== undefined ? [titleOfGoal(play.goal, labels) ?? "Your goal"] : [];
  return [...(policies.length > 0 ? policies : ["Default"]), ...goal];
}

/** How each side answers its questions and, for strong play, to what end and how hard. */
export function PlayCard(props: PlayCardProps): JSX.Element {
  const { draft, play, alsoPlayed = [], suggestedGoals, gist = [], children, onChange } = props;
  const { procedure, checked: { sides = [], labels = {} } = {} } = draft;
  const [policies, seats] = [policiesIn(play), sides.length > 1 ? sides : [EVERY_SIDE]];
  const names = [...Object.values(policies), ...alsoPlayed];
  const isStrong = names.some(isStrongName);
  const pick = (side: string, name: string): void => onChange({ policy: withPolicy(play, seats, side, name) });
  const summary = <Gist title="How it is played">{[...gistOf(play, labels, isStrong), ...gist].join(" · ")}</Gist>;
  return (
    <Fold class="card slim" summary={summary}>
      {seats.map((side) => {
        const name =
          policies[side] ??
          policies[EVERY_SIDE] ??
          (seats.length === 1 ? Object.values(policies)[0] : undefined) ??
          "default";
        const offered = Object.keys(procedure.policies).filter((each) => isOffered(procedure, each) || name === each);
        return (
          <div class="stack labelled">
            <Labelled title={side === EVERY_SIDE ? "Way to play" : `Way to play (${sideName(side, labels)})`}>
              <select value={name} onChange={(event) => pick(side, event.currentTarget.value)}>
                {offered.map((each) => (
                  <option value={each}>{inWords(each)}</option>
                ))}
              </select>
            </Labelled>
            <p class="small soft">{procedure.policies[name]?.summary}</p>
          </div>
        );
      })}
      {names.includes("search") && (
        <Labelled title="Effort of the search">
          <select
            value={play.effort ?? QUICK_EFFORT}
            onChange={(event) => onChange({ effort: Number(event.currentTarget.value) })}
          >
            {Object.entries({ ...(play.effort && { [play.effort]: String(play.effort) }), ...EFFORTS }).map(
              ([effort, words]) => (
                <option value={effort}>{words}</option>
              ),
            )}
          </select>
        </Labelled>
      )}
      {isStrong && (
        <GoalPicker
          label="Strong play aims for"
          usual={sides.length > 1 ? "Each side's usual goal" : "The usual goal"}
          {...{ labels, sides }}
          value={play}
          suggested={suggestedGoals}
          onChange={({ goal, side }) => onChange({ goal, side })}
        />
      )}
      {children}
    </Fold>
  );
}

interface PlayNoteProps {
  readonly results: readonly Pick<Report, "strongPlay">[];
  readonly isUsualPlay: boolean | undefined;
  readonly labels: Labels;
}

/** Says how the decisions behind a result were made. */
export function PlayNote({ results, isUsualPlay, labels }: PlayNoteProps): JSX.Element | null {
  const strong = strongPlayLines(results, labels);
  const cure = strong.length > 0 ? "" : " For strong play, see “How it is played”.";
  const lines = [...strong, ...(isUsualPlay ? [usualPlayLine(results) + cure] : [])];
  return lines.length > 0 ? <p class="small soft">{lines.join(" ")}</p> : null;
}
