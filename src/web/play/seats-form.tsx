import type { ComponentChildren, JSX } from "preact";
import { sideName, type Labels } from "../../formats/wording/labels.js";
import { Check } from "../ui/check.js";
import { Segments } from "../ui/segments.js";
import "./seats.css";

export interface Seating {
  readonly players: readonly string[];
  readonly ownDice: boolean;
  readonly curtain: boolean;
}

const PLAYERS = [
  { value: true, text: "Person" },
  { value: false, text: "Computer" },
];
const DICE = [
  { value: false, text: "The app's" },
  { value: true, text: "My own" },
];

export function SeatRow({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="field seat">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

interface SeatsFormProps {
  readonly sides: readonly string[];
  readonly labels?: Labels;
  readonly seating: Seating;
  onChange(seating: Seating): void;
  /** How the computer plays a side. */
  levelOf(side: string): ComponentChildren;
  /** Whether that is offered before a side is handed over, as it must be where the computer then plays at once. */
  readonly isLevelFirst?: boolean;
}

export function SeatsForm({
  sides,
  labels = {},
  seating,
  onChange,
  levelOf,
  isLevelFirst,
}: SeatsFormProps): JSX.Element {
  const { players, ownDice, curtain } = seating;
  const seat = (side: string, isPerson: boolean): void =>
    onChange({ ...seating, players: sides.filter((each) => (each === side ? isPerson : players.includes(each))) });
  return (
    <div>
      {sides.map((side) => (
        <SeatRow title={sideName(side, labels)}>
          <Segments
            label={`Who plays ${sideName(side, labels)}`}
            options={PLAYERS}
            value={players.includes(side)}
            onChange={(isPerson) => seat(side, isPerson)}
          />
          {(isLevelFirst || !players.includes(side)) && levelOf(side)}
        </SeatRow>
      ))}
      <SeatRow title="Dice">
        <Segments
          label="Whose dice"
          options={DICE}
          value={ownDice}
          onChange={(own) => onChange({ ...seating, ownDice: own })}
        />
      </SeatRow>
      {players.length > 1 && (
        <Check isOn={curtain} onChange={(isOn) => onChange({ ...seating, curtain: isOn })}>
          Pass the device to keep secrets
        </Check>
      )}
    </div>
  );
}
