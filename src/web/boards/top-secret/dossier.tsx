import type { JSX } from "preact";
import { counted } from "../../../engine/definition/wording.js";
import {
  describeCount,
  SIDE_TITLES,
  spoken,
  type AgentView,
  type AttackContext,
  type GunfightView,
} from "../../../games/top-secret/client.js";
import { Choice, type Asking } from "../choice.js";
import { Pips } from "../pips.js";
import { PlayedBy } from "../played-by.js";
import { ACTION_NAMES } from "./actions.js";
import { Body, woundsInWords } from "./body.js";
import { movesIn } from "./moves.js";
import { Token } from "./token.js";
import "./dossier.css";

const MOST_LUCK_DRAWN = 4;
const MOST_ROUNDS_DRAWN = 15;

type AgentProps = { readonly agent: AgentView };

function Luck({ agent: { luckPoints } }: AgentProps): JSX.Element {
  const points = luckPoints > MOST_LUCK_DRAWN ? luckPoints : "●".repeat(luckPoints) || "–";
  return (
    <p>
      Luck{" "}
      <b class="luck" role="img" aria-label={counted(luckPoints, "point")}>
        {points}
      </b>
    </p>
  );
}

function Gun({ agent: { gun, reloads, aimed } }: AgentProps): JSX.Element {
  if (!gun) return <p class="gun">No gun</p>;
  const { damage, holster, rounds, capacity, twoHanded } = gun;
  return (
    <p class="gun">
      <Pips
        filled={rounds}
        of={capacity}
        most={MOST_ROUNDS_DRAWN}
        words={`${rounds} of ${counted(capacity, "round")}`}
      />{" "}
      <b>{damage}</b> {holster === null ? (aimed ? "aimed" : "in hand") : spoken(holster)}
      <span class="roomy">
        {twoHanded && ", two-handed"}, {counted(reloads, "reload")}
      </span>
    </p>
  );
}

/** This turn's actions: those taken, then those to come, or a blacked-out line where they are secret. */
function Orders({ agent: { taken, toCome, initiative } }: AgentProps): JSX.Element | null {
  if (taken.length === 0 && (toCome ? toCome.length === 0 : initiative === null)) return null;
  return (
    <ol class="orders plain-list" aria-label="Actions this turn">
      {taken.map((action) => (
        <li class="soft">✓ {ACTION_NAMES[action]}</li>
      ))}
      {toCome?.map(({ action, at }) => (
        <li>
          <b>{ACTION_NAMES[action]}</b>
          {at !== null && ` on ${describeCount(at)}`}
        </li>
      )) ?? <li class="redacted">secret</li>}
    </ol>
  );
}

interface DossierProps extends AgentProps {
  readonly view: GunfightView;
  readonly asking: Asking | undefined;
}

/** One agent's sheet. All of it is a button when a target is chosen. */
export function Dossier({ agent, view, asking }: DossierProps): JSX.Element {
  const { name, side, status, skill, handToHand } = agent;
  const pending = asking?.pending;
  const isVictim = (pending?.context as Partial<AttackContext> | undefined)?.victim === name;
  const asTarget = movesIn(asking).find((move) => move.verb === "target" && move.victim === name);
  const isAsked = pending?.who === name;
  const isFirstInView = isVictim || (asTarget && asTarget.option === pending?.default);
  return (
    <li
      class={`person dossier side-${side} ${status} ${isAsked ? "is-asked" : ""} ${isVictim ? "is-victim" : ""}`}
      data-spot={isFirstInView ? 4 : asTarget ? 3 : isAsked ? 2 : undefined}
    >
      <h2>
        <Token agent={agent} agents={view.agents} /> {name} <span class="unseen">, {SIDE_TITLES[side]}</span>
        <PlayedBy who={name} side={side} />
      </h2>
      <Body
        agent={agent}
        hits={view.hits.filter(({ victim }) => victim === name)}
        asking={isVictim ? asking : undefined}
      />
      <div class="particulars">
        <p>
          Gun <b>{skill}</b>
        </p>
        <p>
          Hand<span class="roomy"> to hand</span> <b>{handToHand}</b>
        </p>
        <Luck agent={agent} />
        {agent.hadLuckyRoll && <p class="soft">Lucky roll used</p>}
        <Gun agent={agent} />
        <ul class="roomy wounds plain-list" aria-hidden="true">
          {woundsInWords(agent).map((wound) => (
            <li>{wound}</li>
          ))}
        </ul>
      </div>
      {status === "active" ? <Orders agent={agent} /> : <p class="stamp">{status}</p>}
      {asTarget && <Choice asking={asking!} option={asTarget.option} class="whole-card" />}
    </li>
  );
}
