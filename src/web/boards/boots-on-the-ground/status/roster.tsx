import type { JSX } from "preact";
import { counted } from "../../../../engine/definition/wording.js";
import { describeMan, figure, isOnTable, SIDES, unitNotes } from "../../../../games/boots-on-the-ground/client.js";
import type { FightView, ManView, Side, UnitView } from "../../../../games/boots-on-the-ground/client.js";
import { Shapes } from "../../../ui/drawing.js";
import { inWords } from "../../../../formats/wording/labels.js";
import { PlayedBy } from "../../played-by.js";
import "./status.css";

interface RosterProps {
  readonly view: FightView;
  /** The unit that is asked about. */
  readonly who?: string;
}

/** A man as the map draws him; one who has left the field is crossed out, like the dead. */
export function Figure({ side, man }: { readonly side: Side; readonly man: ManView }): JSX.Element {
  const shapes = figure(side, [0, 0], isOnTable(man) ? man : { ...man, condition: "out" });
  return (
    <svg class="man-figure" viewBox="-0.8 -0.8 1.6 1.6" aria-hidden="true">
      <Shapes shapes={shapes} />
    </svg>
  );
}

function notesOn({ zones, units }: FightView, unit: UnitView): string[] {
  return [...unitNotes(unit), ...(zones.some((zone) => units[zone.unit] === unit) ? ["fire zone"] : [])];
}

function UnitCard({ view, unit, who }: RosterProps & { readonly unit: UnitView }): JSX.Element {
  const { name, side, vehicle, men } = unit;
  return (
    <li class="unit-card" aria-current={name === who || undefined} data-spot={name === who ? 1 : undefined}>
      <div class="unit-heading">
        <h3>{name}</h3>
        <PlayedBy who={name} side={side} />
        {vehicle && inWords(vehicle) !== name && <span class="soft small">{inWords(vehicle)}</span>}
        {notesOn(view, unit).map((note) => (
          <span class={`tag ${note === "disrupted" ? "is-grave" : "soft"}`}>{note}</span>
        ))}
      </div>
      <ol class="plain-list unit-men">
        {men.map((man, slot) => (
          <li class={isOnTable(man) ? "" : "soft"}>
            <Figure side={side} man={man} />
            <b>{man.name === `${name} ${slot + 1}` ? slot + 1 : `${slot + 1} ${man.name}`}</b>{" "}
            <span>{describeMan(man)}</span>
          </li>
        ))}
      </ol>
    </li>
  );
}

function armyFacts({ points, missions, smoke }: FightView, side: Side): string {
  const { artillery, aircraft } = missions[side];
  const facts = [
    counted(points[side], "point"),
    artillery > 0 && counted(artillery, "artillery mission"),
    aircraft > 0 && counted(aircraft, "air strike"),
    ...smoke.map((each) => each.side === side && `smoke until turn ${each.until}`),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Every man of both armies. */
export function Roster({ view, who }: RosterProps): JSX.Element {
  const armies = SIDES.map((side) => (
    <section class={`army is-${side}`} aria-label={`The ${side}'s roster`}>
      <h2>
        <span class="side-mark" aria-hidden="true" />
        {inWords(side)} <span class="small soft">{armyFacts(view, side)}</span>
      </h2>
      <ul class="plain-list unit-cards">
        {view.units.map((unit) => unit.side === side && <UnitCard view={view} unit={unit} who={who} />)}
      </ul>
    </section>
  ));
  return <div class="armies">{armies}</div>;
}

/** A row of figures for each unit. */
export function RosterAtAGlance({ view, who }: RosterProps): JSX.Element {
  const chip = (unit: UnitView): JSX.Element => {
    const fit = unit.men.filter(({ condition }) => condition === "fit").length;
    const isKnown = unit.men.length > 0;
    const words = [...(isKnown ? [`${fit} of ${unit.men.length} fit`] : []), ...notesOn(view, unit)].join(", ");
    return (
      <li class={`is-${unit.side}`} aria-current={unit.name === who || undefined} title={words}>
        <b>
          {unit.name}
          {unit.hidden ? isKnown && " (hidden)" : unit.disrupted && unit.men.some(isOnTable) && " (D)"}
        </b>
        <span class="unseen">{words}</span>
        <span class="glance-men">
          {unit.men.map((man) => (
            <Figure side={unit.side} man={man} />
          ))}
        </span>
      </li>
    );
  };
  return (
    <ul class="plain-list roster-glance" aria-label="The units" tabIndex={0}>
      {view.units.map(chip)}
    </ul>
  );
}
