import type { JSX } from "preact";
import { listed } from "../../engine/definition/wording.js";
import { procedureName, sideName } from "../../formats/wording/labels.js";
import type { Destination } from "../../host/sessions/messages.js";
import { draftQuery } from "../setup/draft.js";
import { findInput } from "../storage/drafts.js";
import { Fold } from "../ui/fold.js";
import { useLoaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { linkTo } from "../ui/route.js";
import { findGame } from "../worker/catalog.js";
import type { LocalPlay } from "./play.js";
import { seatingQuery, type SeatingChoices } from "./seating.js";

async function destinationsOf({ procedure, connection, view }: LocalPlay): Promise<readonly Destination[]> {
  if (!procedure.carries) return [];
  const { procedures } = await findGame(procedure.game.id);
  const inputs = await Promise.all(procedures.map(async ({ name }) => [name, await findInput(name)] as const));
  return connection.read(view.side, "destinations", { inputs: Object.fromEntries(inputs) });
}

/** Takes the survivors of a finished game, with their wounds, into what comes next. */
export function Carry({
  play,
  seating,
}: {
  readonly play: LocalPlay;
  readonly seating: SeatingChoices;
}): JSX.Element | null {
  const { procedure: played, connection, view } = play;
  const found = useLoaded(() => destinationsOf(play), [play.revision]);
  if (!found || "error" in found) return <Problem error={found?.error} />;
  const [same] = found.value;
  if (!same) return null;
  const offers = found.value.filter((each) => "game" in each);
  const fresh = [...new Set(offers.flatMap(({ game }) => game.fresh))].map((side) => sideName(side, view.labels));
  const title = (procedure: string): string => procedureName(procedure).toLowerCase();
  const linkInto = ({ procedure, kind, game: { input, carried } }: (typeof offers)[number]): string =>
    linkTo(`${kind === "fight" ? "setup" : "odds"}/${procedure}`, {
      ...draftQuery({ input, house: connection.opened.house }),
      ...seatingQuery(seating),
      carried: carried.join(),
    });
  return (
    <Fold summary="Carry the survivors on" startsOpen={played.kind === "check"}>
      <div class="row">
        {offers.map((offer) => (
          <a class="button" href={linkInto(offer)}>
            {offer === same ? "Next" : "Into"} {title(offer.procedure)}
          </a>
        ))}
      </div>
      {fresh.length > 0 && (
        <p class="small soft">Nobody of {listed(fresh)} is carried on, so newcomers take their place.</p>
      )}
      {"refusal" in same && (
        <p class="small soft">
          They cannot start another {title(same.procedure)} as they are. {same.refusal}
        </p>
      )}
    </Fold>
  );
}
