/** Asks for a new table's seats and choices, and makes it. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted, listed } from "../../engine/definition/wording.js";
import { secretsIn } from "../../host/description.js";
import type { OfferedSide } from "../../host/jobs/seating.js";
import type { Setup } from "../../host/jobs/setup.js";
import type { TableSettings } from "../../host/shared/protocol.js";
import type { SessionOptions } from "../../session/open.js";
import type { Save } from "../../session/save-format.js";
import { LevelPicker, optionsOfLevels, otherPolicies, TrySolving } from "../play/levels.js";
import { SeatRow } from "../play/seats-form.js";
import { campaignPage } from "../storage/campaigns.js";
import { findSettings, useSettings } from "../storage/settings.js";
import { listTables } from "../storage/tables.js";
import { Check } from "../ui/check.js";
import { Fold } from "../ui/fold.js";
import { Labelled } from "../ui/labelled.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { current } from "../ui/route.js";
import { Segments } from "../ui/segments.js";
import { useAttempt } from "../ui/use-attempt.js";
import type { ProcedureInfo } from "../worker/catalog.js";
import { host } from "../worker/host.js";
import { askAbout, lastAfter, linkToSeats, type Holding } from "./holding.js";
import { WithHostKey } from "./host-key.js";
import { makeTable, type Start } from "./make-table.js";
import { choicesIn, firstPlan, mostSeats, seatsOfPlan, sharedOut, withPersonIn } from "./seat-plan.js";
import type { PlannedSeat, SeatPlan } from "./seat-plan.js";
import "./lobby.css";

export interface TableFormProps {
  readonly procedure: ProcedureInfo;
  readonly title: string;
  /** A save keeps the levels that it has. */
  readonly from: Setup | { readonly save: Save };
  /** How the computer plays each side, to begin with. */
  readonly policies?: Readonly<Record<string, string>>;
  /** Whether its sides have anything to play for. */
  readonly hasGoal?: boolean;
  readonly campaign?: string;
  /** It is called until it has once succeeded. */
  start(options: Pick<SessionOptions, "policy" | "levels">): Promise<Start>;
}

const PLAYERS = [
  { value: false, text: "Person" },
  { value: true, text: "Computer" },
];

const DICE: Readonly<Record<TableSettings["dice"], string>> = {
  server: "The host's, which can be checked",
  players: "Real dice, entered by the players",
  referee: "Real dice, entered by the referee",
};

interface SideSeatsProps {
  readonly offered: OfferedSide;
  readonly seats: readonly PlannedSeat[];
  onChange(seats: readonly PlannedSeat[]): void;
}

function SideSeats({ offered, seats, onChange }: SideSeatsProps): JSX.Element {
  const { name, people } = offered;
  const most = mostSeats(offered);
  const titleOf = ({ who }: PlannedSeat): string => (who.length > 0 ? listed([...who]) : name);
  return (
    <>
      {most > 1 && (
        <div class="side-heading">
          <h3 class="label">{name}</h3>
          <select
            aria-label={`Seats for ${name}`}
            value={seats.length}
            onChange={(event) => onChange(sharedOut(offered, Number(event.currentTarget.value)))}
          >
            {Array.from({ length: most }, (_, fewer) => (
              <option value={fewer + 1}>{counted(fewer + 1, "seat")}</option>
            ))}
          </select>
        </div>
      )}
      {seats.map((seat, place) => (
        <SeatRow title={titleOf(seat)}>
          <Segments
            label={`Who plays ${titleOf(seat)}`}
            options={PLAYERS}
            value={seat.computer}
            onChange={(computer) => onChange(seats.with(place, { ...seat, computer }))}
          />
        </SeatRow>
      ))}
      {seats.length > 1 && seats.length < people.length && (
        <Fold summary="Share them out otherwise">
          {people.map((person) => (
            <SeatRow title={person}>
              <Segments
                label={`The seat of ${person}`}
                options={seats.map((_, place) => ({ value: place, text: `Seat ${place + 1}` }))}
                value={seats.findIndex(({ who }) => who.includes(person))}
                onChange={(place) => onChange(withPersonIn(seats, person, place))}
              />
            </SeatRow>
          ))}
        </Fold>
      )}
    </>
  );
}

/** Where the people of the table in `after`, or else of the campaign's last, now are, if that table is done with. */
async function earlierTable(campaign: string | undefined): Promise<Holding | undefined> {
  const after = current.peek().route.query.get("after");
  const tables = await listTables();
  const table = tables.find((each) =>
    after === null ? campaign !== undefined && each.campaign === campaign : each.id === after,
  );
  const holding = table && (await askAbout(lastAfter(table, tables)));
  return holding?.summary.status !== "playing" && holding?.summary.next === undefined ? holding : undefined;
}

function planIn(settings: URLSearchParams): SeatPlan | undefined {
  return settings.has("seats") ? (JSON.parse(settings.get("seats")!) as SeatPlan) : undefined;
}

interface Opening {
  readonly hostKey: string;
  readonly sides: readonly OfferedSide[];
  readonly earlier: Holding | undefined;
  readonly page: string;
  readonly remembered: URLSearchParams;
  readonly usualPlan: SeatPlan;
}

function Form(props: TableFormProps & Opening): JSX.Element {
  const { procedure, title, from, hostKey, sides, earlier } = props;
  const [settings, remember] = useSettings(props.page, props.remembered);
  const [plan, setPlan] = useState(props.usualPlan);
  const [policies, setPolicies] = useState(props.policies ?? {});
  const [isFollowing, setFollowing] = useState(true);
  const [attempt, refusal] = useAttempt();
  const started = useRef<Start>(undefined);
  const hints = settings.get("hints") === "yes";
  const dice = (["players", "referee"] as const).find((each) => each === settings.get("dice")) ?? "server";
  const seats = seatsOfPlan(sides, plan);
  const setup = "save" in from ? undefined : from;
  const computers = sides.filter(({ side }) => setup && plan[side]!.every(({ computer }) => computer));
  const people = [...new Set(earlier?.summary.seats.flatMap(({ player }) => player ?? []))];
  const hasPerson = seats.some(({ computer }) => !computer);
  const [first] = sides;
  const canGrow = setup && !props.campaign && first!.people.length === plan[first!.side]!.length;

  async function make(): Promise<void> {
    const names = Object.entries(policies).filter(
      ([side]) => props.hasGoal && computers.some((each) => each.side === side),
    );
    const start = (started.current ??= await props.start(optionsOfLevels(Object.fromEntries(names))));
    const follows = isFollowing ? earlier : undefined;
    const id = await makeTable(hostKey, {
      start,
      procedure: procedure.name,
      title,
      seats,
      hints,
      dice,
      follows,
    }).finally(() => {
      if (!("game" in start)) started.current = undefined;
    });
    remember({ seats: JSON.stringify({ ...planIn(settings), ...choicesIn(sides, plan) }) });
    location.replace(linkToSeats(id));
  }
  return (
    <div class="stack table-form">
      <p class="small soft">
        You take your own seat on the next page, as the others do.
        {canGrow && " For more seats, add people to the set-up first."}
      </p>
      <TrySolving procedure={procedure} request={setup && computers[0] && { setup, side: computers[0].side }}>
        {(solvable) =>
          sides.map((offered) => (
            <div role="group" aria-label={offered.name} key={offered.side}>
              <SideSeats
                offered={offered}
                seats={plan[offered.side]!}
                onChange={(next) => setPlan({ ...plan, [offered.side]: next })}
              />
              {computers.includes(offered) && hasPerson && (
                <LevelPicker
                  {...{ procedure, solvable }}
                  label={`How the computer plays ${offered.name}`}
                  hasGoal={props.hasGoal === true}
                  others={otherPolicies(procedure)}
                  name={policies[offered.side] ?? "default"}
                  onChange={(name) => setPolicies({ ...policies, [offered.side]: name })}
                />
              )}
            </div>
          ))
        }
      </TrySolving>
      <Labelled title="Dice">
        <select value={dice} onChange={(event) => remember({ dice: event.currentTarget.value })}>
          {Object.entries(DICE).map(([value, words]) => (
            <option value={value}>{words}</option>
          ))}
        </select>
      </Labelled>
      <div>
        <Check isOn={hints} onChange={(isOn) => remember({ hints: isOn ? "yes" : "no" })}>
          Let players ask for hints
        </Check>
        {people.length > 0 && (
          <Check isOn={isFollowing} onChange={setFollowing}>
            <span>Bring {listed(people)} from the last table</span>
          </Check>
        )}
      </div>
      <div class="stack make-table">
        <Problem error={hasPerson ? refusal : "A table needs a seat for at least one person."} />
        <button class="button primary large" disabled={!hasPerson} onClick={() => attempt(make)}>
          Make the table
        </button>
      </div>
    </div>
  );
}

function Opened({ hostKey, ...props }: TableFormProps & { readonly hostKey: string }): JSX.Element {
  const { procedure, from, campaign } = props;
  async function open(): Promise<Opening> {
    const page = campaign === undefined ? `new-table/${procedure.name}` : campaignPage(campaign, "table");
    const [offered, remembered, earlier] = await Promise.all([
      host.run({ kind: "seating", ...from }),
      findSettings(page),
      earlierTable(campaign),
    ]);
    const { input } = "save" in from ? from.save : from;
    // Whoever makes the table may be playing against a side that has hidden units, so its people are not listed.
    const secretSides = secretsIn(procedure, input).map(({ side }) => side);
    const sides = offered.map((each) => (secretSides.includes(each.side) ? { ...each, people: [] } : each));
    const usualPlan = firstPlan(procedure.game.id, sides, planIn(remembered));
    return { hostKey, sides, earlier, page, remembered, usualPlan };
  }
  const opening = useLoaded(open);
  if (!opening) return <div aria-busy="true" />;
  if ("error" in opening) return <Problem error={opening.error} />;
  if (opening.value.sides.length === 0)
    return <p>Nobody has a choice to make in this, so it needs no table. Play it on this device.</p>;
  return <Form {...props} {...opening.value} />;
}

export function TableForm(props: TableFormProps): JSX.Element {
  return <WithHostKey>{(key) => <Opened {...props} hostKey={key} />}</WithHostKey>;
}
