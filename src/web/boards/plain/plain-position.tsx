/** The board of any procedure that has none of its own. */
import type { JSX } from "preact";
import type { DiceRoll } from "../../../engine/definition/table.js";
import { listed } from "../../../engine/definition/wording.js";
import { Die, Rolls } from "../../ui/die.js";
import { Picture } from "../../ui/drawing.js";
import { Panels } from "../../ui/panels.js";
import type { BoardProps } from "../board.js";
import { Pips } from "../pips.js";
import { groupsOf, type Cell, type Figure, type Group } from "./groups.js";
import "./plain.css";

const [MOST_PIPS, MOST_THROWS, MOST_DICE] = [20, 4, 40];
const FORCES = new Map(Object.entries({ blue: "blue", red: "red", yellow: "amber", green: "accent" }));

/** What a card needs to know of the game around it. */
interface Scene {
  readonly sides: readonly string[];
  /** The side that the game waits for, and the person that it asks about. */
  readonly asked: { readonly side?: string; readonly who?: string };
  readonly dice: readonly DiceRoll[];
}

/** A side that is named for a colour has that colour, and the rest share out the others in order. */
function forceOf(side: string | undefined, { sides }: Scene): Record<string, string> | undefined {
  if (side === undefined) return undefined;
  const ownOf = (id: string): string | undefined => FORCES.get(id.toLowerCase());
  const spare = [...FORCES.values()].filter((colour) => !sides.some((id) => ownOf(id) === colour));
  const place = sides.filter((id) => !ownOf(id)).indexOf(side);
  return { "--force": `var(--${ownOf(side) ?? spare[place % spare.length] ?? "ink"})` };
}

/** Numbers are drawn as dice where the state calls them so, and they fit the dice that were last rolled. */
function sidesOfDice(name: string, cells: readonly Cell[], { dice }: Scene): number | undefined {
  const { sides, listed } = dice.at(-1) ?? {};
  if (sides === undefined || listed || !/\bdice\b/i.test(name) || cells.length > MOST_DICE) return undefined;
  const fits = ({ value }: Cell): boolean => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= sides;
  return cells.every(fits) ? sides : undefined;
}

function Value({ figure, scene }: { readonly figure: Figure; readonly scene: Scene }): JSX.Element {
  if (figure.kind === "words") return <b class={figure.text.length > 16 ? "is-long" : ""}>{figure.text}</b>;
  if (figure.kind === "number") {
    const { value, most } = figure;
    const isTrack = Number.isInteger(value) && Number.isInteger(most) && value >= 0;
    return (
      <>
        <b class={value === 0 ? "soft" : ""}>
          {String(Number(value.toPrecision(12))).replace("-", "−")}
          {most !== undefined && <small> of {most}</small>}
        </b>
        {isTrack && <Pips filled={value} of={most!} most={MOST_PIPS} />}
      </>
    );
  }
  const look = (cell: Cell): string => (cell.isChanged ? "is-changed" : "");
  if (figure.kind === "grid") {
    return (
      <div class="scrolls" role="group" aria-label={figure.name} tabIndex={0}>
        <table class="plain-grid">
          {figure.rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td class={look(cell)}>{cell.text}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    );
  }
  const sides = sidesOfDice(figure.name, figure.cells, scene);
  return (
    <ol class="plain-list plain-cells">
      {figure.cells.map((cell) => (
        <li class={sides ? "" : `plain-cell ${look(cell)}`}>
          {sides ? <Die face={Number(cell.value)} sides={sides} /> : cell.text}
        </li>
      ))}
    </ol>
  );
}

function Figures({
  figures,
  scene,
}: {
  readonly figures: readonly Figure[];
  readonly scene: Scene;
}): JSX.Element | null {
  if (figures.length === 0) return null;
  return (
    <dl class="plain-figures">
      {figures.map((figure) => (
        <div key={figure.path} class={`is-${figure.kind} ${figure.change ? "is-changed" : ""}`}>
          <dt>{figure.name}</dt>
          <dd>
            <Value figure={figure} scene={scene} />
            {figure.change && (
              <span class={figure.change === "changed" ? "unseen" : "plain-change"}>{figure.change}</span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Contents({ group, scene }: { readonly group: Group; readonly scene: Scene }): JSX.Element {
  const { figures, groups, gone, more } = group;
  return (
    <>
      <Figures figures={figures} scene={scene} />
      {groups.length > 0 && (
        <div class="plain-groups">
          {groups.map((each) => (
            <Card key={each.path} group={each} scene={scene} />
          ))}
        </div>
      )}
      {gone.length > 0 && <p class="plain-change">No longer here: {listed(gone)}</p>}
      {more > 0 && <p class="small soft">And {more} more, which are not shown.</p>}
    </>
  );
}

function Card({ group, scene }: { readonly group: Group; readonly scene: Scene }): JSX.Element {
  const { name, side, path, groups, figures } = group;
  const isAsked = path === scene.asked.side || name.toLowerCase() === scene.asked.who?.toLowerCase();
  const isWide = groups.length > 0 || figures.some(({ kind }) => kind === "grid");
  return (
    <div
      class={`plain-card ${isAsked ? "is-asked" : ""} ${isWide ? "is-wide" : ""}`}
      style={forceOf(side, scene)}
      role="group"
      aria-label={name}
    >
      <h2>
        {name} {isAsked && <span class="tag">To play</span>}
      </h2>
      <Contents group={group} scene={scene} />
    </div>
  );
}

/** Who is playing, where no card says so. */
function Sides({ scene, sideName }: { readonly scene: Scene } & Pick<BoardProps, "sideName">): JSX.Element {
  return (
    <ul class="plain-list plain-sides" aria-label="Sides">
      {scene.sides.map((side) => (
        <li class={`plain-card ${side === scene.asked.side ? "is-asked" : ""}`} style={forceOf(side, scene)}>
          <b>
            {sideName(side)} {side === scene.asked.side && <span class="tag">To play</span>}
          </b>
        </li>
      ))}
    </ul>
  );
}

/** Those that the question is about, or else those of the last line that has any. */
function lastDice({ pending, log }: BoardProps): readonly DiceRoll[] {
  const rolled = pending?.kind === "question" ? pending.rolled : [];
  return (rolled.length > 0 ? rolled : (log.findLast(({ dice }) => dice?.length)?.dice ?? [])).slice(-MOST_THROWS);
}

/** `sides` are those that the game lists or, where it lists none, those that it is known to ask. */
export function PlainPosition({ sides, ...props }: BoardProps & { readonly sides: readonly string[] }): JSX.Element {
  const { procedure, position, picture, frames, pending, outcome } = props;
  const labels = { ...props.labels, sides: Object.fromEntries(sides.map((side) => [side, props.sideName(side)])) };
  const asked = pending === null || pending.kind === "dice" ? {} : pending;
  const scene: Scene = { sides, asked, dice: lastDice(props) };
  const isFight = procedure.kind === "fight";
  // A game's first frame has no position before it.
  const was = frames[0] && (frames[0].before ?? frames[0].position);
  const isOwn = picture?.panels !== undefined || picture?.drawing !== undefined;
  const naming = { labels, names: picture?.names };
  const whole = isFight && position !== null && !picture?.panels ? groupsOf(position, was, naming) : undefined;
  const hasCards = whole?.groups.some(({ side }) => side !== undefined);
  const dice = scene.dice.map(({ faces, names, ...roll }) => ({
    ...roll,
    faces: faces.slice(0, MOST_DICE),
    names: names?.slice(0, MOST_DICE),
  }));
  const unshown = scene.dice.reduce((sum, { faces }) => sum + Math.max(0, faces.length - MOST_DICE), 0);
  const state = whole && <Contents group={whole} scene={scene} />;
  return (
    <div class="board plain-board">
      {pending === null && procedure.headline.length === 0 && (
        <section class="plain-card plain-outcome" aria-label="Outcome">
          <h2>Outcome</h2>
          <Contents group={groupsOf(outcome, undefined, { labels, isOutcome: true })} scene={scene} />
        </section>
      )}
      {!isFight && procedure.summary && <p class="card soft">{procedure.summary}</p>}
      {scene.sides.length > 1 && !hasCards && !isOwn && <Sides scene={scene} sideName={props.sideName} />}
      {isFight && position === null && <p class="card soft">The position appears here once the opening is settled.</p>}
      {picture?.drawing && <Picture drawing={picture.drawing} />}
      {picture?.panels && <Panels panels={picture.panels} />}
      {state}
      {dice.length > 0 && (
        <section class="plain-dice" aria-label="The last dice">
          <h2 class="label">The last dice</h2>
          <Rolls rolls={dice} />
          {unshown > 0 && <p class="small soft">The log has {unshown} more.</p>}
        </section>
      )}
    </div>
  );
}
