import type { JSX } from "preact";
import { intentInBrief, kitOf, markersOf, positionName, type TrooperView } from "../../../games/danger-close/client.js";
import { labelOf } from "../options.js";
import { inWords } from "../../../formats/wording/labels.js";
import type { BoardProps } from "../board.js";
import { askingIn, Choice } from "../choice.js";
import { PlayedBy } from "../played-by.js";
import { optionFor } from "./controls.js";
import { intentOf } from "./orders.js";
import "./trooper-card.css";

const STATS = [
  { field: "mobility", title: "Mobility", shape: "M1 1h3l4 5-4 5H1l4-5zM6 1h2l4 5-4 5H6l4-5z" },
  { field: "ammo", title: "Ammo", shape: "M6 0c2 2 2.5 3.5 2.5 5v4h-5V5C3.5 3.5 4 2 6 0zM3 10h6v2H3z" },
  { field: "grit", title: "Grit", shape: "M6 0l5 6-5 6-5-6z" },
  { field: "injuries", title: "Injuries", shape: "M4 1h4v3h3v4H8v3H4V8H1V4h3z" },
] as const;

const Glyph = ({ shape }: { readonly shape: string }): JSX.Element => (
  <svg viewBox="0 0 12 12" aria-hidden="true">
    <path d={shape} />
  </svg>
);

export function Key(): JSX.Element {
  return (
    <p class="dc-key dc-stats" aria-hidden="true">
      {STATS.map(({ title, shape }) => (
        <span>
          <Glyph shape={shape} /> {title}
        </span>
      ))}
    </p>
  );
}

function inWordsAlone(trooper: TrooperView): string {
  const { name, sergeant, offense, defense } = trooper;
  const stats = STATS.map(({ field, title }) => `${title} ${trooper[field]}`);
  const facts = [
    name,
    sergeant && "Sergeant",
    offense,
    defense && positionName(defense),
    ...markersOf(trooper),
    ...stats,
    ...kitOf(trooper),
  ];
  return facts.filter(Boolean).join(", ");
}

interface FaceProps {
  readonly trooper: TrooperView;
  readonly order: string | null;
  /** Whether the order is only the usual one, which nobody has chosen. */
  readonly isUsual: boolean;
}

function Face({ trooper, order, isUsual }: FaceProps): JSX.Element {
  return (
    <>
      <span class="dc-name">
        <b>{trooper.name}</b>
        {trooper.sergeant && <small>Sgt</small>}
      </span>
      {trooper.status !== "dead" && (
        <span class="dc-stats">
          {STATS.map(({ field, shape }) => (
            <span class={`is-${field} ${trooper[field] === 0 ? "is-none" : ""}`}>
              <Glyph shape={shape} />
              {trooper[field]}
            </span>
          ))}
        </span>
      )}
      <span class="dc-kit">{kitOf(trooper).join(" · ")}</span>
      <span class="dc-markers">
        {trooper.defense && <span class="dc-defense">{inWords(trooper.defense)}</span>}
        {markersOf(trooper).map((marker) => (
          <span>{marker}</span>
        ))}
        <PlayedBy who={trooper.name} />
      </span>
      {order && <span class={`dc-order ${isUsual ? "is-planned" : ""}`}>{order}</span>}
    </>
  );
}

interface TrooperCardProps {
  readonly trooper: TrooperView;
  readonly sight: BoardProps;
}

/** A card is a button when the question can name its Trooper, or when their order is still to be given. */
export function TrooperCard({ trooper, sight }: TrooperCardProps): JSX.Element {
  const asking = askingIn(sight);
  const { name, status, intentData } = trooper;
  const { sheet } = sight;
  const place = sheet?.lines.findIndex(({ question }) => question.who === name) ?? -1;
  const line = sheet?.lines[place];
  const planned = line?.answer;
  const intent = line ? intentOf(line.question, line.answer) : intentData;
  const order = trooper.offense && intent ? `${trooper.acted ? "✓ " : ""}${intentInBrief(intent)}` : null;
  const isUsual = planned !== undefined && sheet?.picks.get(name) !== planned;
  const face = <Face trooper={trooper} order={order} isUsual={isUsual} />;
  const isAsked = (sheet?.inHand.question ?? (sight.pending?.kind === "waiting" ? null : sight.pending))?.who === name;
  const look = `dc-trooper is-${status} ${isAsked ? "is-asked" : ""}`;
  const words = [inWordsAlone(trooper), order && `${isUsual ? "usual order" : "order"}: ${order}`]
    .filter(Boolean)
    .join(", ");
  const common = { class: look, "data-trooper": name, "data-spot": isAsked ? 3 : undefined };

  const option = asking && optionFor(asking.pending, name);
  if (asking && option !== undefined) {
    return (
      <Choice asking={asking} option={option} class={look} name={`${labelOf(asking.pending, option)}. ${words}`}>
        {face}
      </Choice>
    );
  }
  if (planned !== undefined) {
    return (
      <button {...common} aria-label={`Change the order of ${words}`} onClick={() => sheet!.turnTo(place)}>
        {face}
      </button>
    );
  }
  return (
    <div {...common} role="img" aria-label={words}>
      {face}
    </div>
  );
}
