import type { JSX } from "preact";
import { counted, listed } from "../../../engine/definition/wording.js";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  type Attribute,
  type CombatantRecap,
  type CombatantView,
  type FirstLoss,
  type Side,
} from "../../../games/claustrophobia/client.js";
import { Choice, type Asking } from "../choice.js";
import { Pips } from "../pips.js";
import { PlayedBy } from "../played-by.js";
import "./combatant-card.css";

const MOST_PIPS = 24;

const PORTRAITS = {
  gnomes: "M13 1 20 13H4zM6 14.5h12c0 4-3 7-6 9-3-2-6-5-6-9zm6 0a2 2 0 1 0 0 3 2 2 0 0 0 0-3z",
  monsters: "M2 2l6 5h8l6-5-2 9v5l-4 6H8l-4-6v-5zM7 11v2.5h4zm10 0-4 2.5h4zM8 16.5l2 3 2-2 2 2 2-3z",
};

/** Whether the answer is the combatant who takes a loss. */
export const placesLoss = ({ question }: Asking["pending"]): boolean => question === "first" || question === "hit";

interface CardProps {
  readonly side: Side;
  readonly combatant: CombatantView;
  readonly recap: CombatantRecap | undefined;
  readonly asking: Asking | undefined;
}

function AttributeTile({ attribute, combatant, recap, asking }: CardProps & { attribute: Attribute }): JSX.Element {
  const [left, starting, justLost] = [combatant[attribute], combatant.starting[attribute], recap?.lost[attribute] ?? 0];
  const wasRolled = recap?.rolled.includes(attribute) && left + justLost > 0;
  const name = ATTRIBUTE_NAMES[attribute];
  const face = (
    <>
      <span class="attribute-name">
        {name.slice(0, 3)}
        <span>{name.slice(3)}</span>
      </span>
      <strong>
        {left}
        <span class="unseen"> of {starting}</span>
        {justLost > 0 && <small> −{justLost}</small>}
      </strong>
      <Pips filled={left} crossed={justLost} of={starting} most={MOST_PIPS} />
      {wasRolled && <span class="unseen">rolled</span>}
    </>
  );
  const look = `attribute ${wasRolled ? "was-rolled" : ""} ${starting + left === 0 ? "is-void" : ""}`;
  if (!asking?.pending.options.includes(attribute)) return <div class={look}>{face}</div>;
  return (
    <Choice asking={asking} option={attribute} class={look}>
      {face}
    </Choice>
  );
}

function Belongings({ combatant: { gear, absorbs, startingAbsorbs }, recap }: CardProps): JSX.Element {
  return (
    <>
      {gear.map(({ name, allowed }) => (
        <span class="belonging">{allowed ? `+1 ${name}` : [<s>{name}</s>, " refused"]}</span>
      ))}
      {startingAbsorbs + absorbs > 0 && (
        <span class="belonging absorbs">
          absorbs {absorbs}
          <Pips filled={absorbs} crossed={recap?.lost.absorbs} of={startingAbsorbs} most={MOST_PIPS} />
        </span>
      )}
    </>
  );
}

/** Its attributes are buttons when it picks or loses one, and all of it is one when a loss is placed. */
export function CombatantCard(props: CardProps): JSX.Element {
  const { side, combatant, asking } = props;
  const { name, status, stunned, unfazed } = combatant;
  const isAsked = asking?.pending.who === name;
  const mayTakeLoss = asking !== undefined && placesLoss(asking.pending) && asking.pending.options.includes(name);
  const dying = mayTakeLoss ? (asking.pending.data as FirstLoss[]).find(({ who }) => who === name)!.dying : [];
  const isInSpot = isAsked || (mayTakeLoss && asking.pending.default === name);
  return (
    <li
      class={`person combatant ${status} ${stunned > 0 ? "is-stunned" : ""} ${isAsked ? "is-asked" : ""}`}
      data-spot={isInSpot ? 4 : mayTakeLoss ? 3 : undefined}
    >
      <div class="combatant-head">
        <h3>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={PORTRAITS[side]} fill-rule="evenodd" />
          </svg>
          {name}
        </h3>
        <PlayedBy who={name} side={side} />
        {status === "dead" ? <span class="tag">Dead</span> : <Belongings {...props} />}
      </div>
      {status !== "dead" && stunned > 0 && <p class="stun small">Stunned: {counted(stunned, "round")}</p>}
      {unfazed && <p class="small soft">Not stunned</p>}
      <div class="attributes">
        {ATTRIBUTES.map((attribute) => (
          <AttributeTile {...props} attribute={attribute} asking={isAsked ? asking : undefined} />
        ))}
      </div>
      {dying.length > 0 && (
        <p class="combatant-warning small">
          ⚠ {asking!.pending.question === "hit" ? "A hit" : "A first loss"} here leaves {listed(dying)} with no dice.
        </p>
      )}
      {mayTakeLoss && <Choice asking={asking} option={name} class="whole-card" />}
    </li>
  );
}
