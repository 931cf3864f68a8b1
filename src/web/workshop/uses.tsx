/** The ways from the Workshop to the rest of the app. */
import type { JSX } from "preact";
import type { Subject, WayToPlay } from "../../host/jobs/odds.js";
import { Glance } from "../odds/glance.js";
import { RollButtons } from "../odds/roll-buttons.js";
import type { Odds } from "../odds/use-odds.js";
import { playQuery } from "../odds/way-to-play.js";
import { draftQuery, type SetupDraft } from "../setup/draft.js";
import { keyOfProcedure } from "../setup/trial.js";
import { Icon } from "../ui/icon.js";
import { linkTo, type LinkQuery } from "../ui/route.js";

/** Keeps the present text, and then follows a link that is made from its game's id. */
export type GoTo = (linkFor: (game: string) => string) => Promise<void>;

interface UseProps {
  readonly draft: SetupDraft;
  readonly play: WayToPlay;
  readonly goTo: GoTo;
  /** While the code does not load. */
  readonly isBarred: boolean;
}

/** Opens one of the procedure's pages, with the set-up that is being tried. */
function opener({ draft, goTo }: UseProps, page: string, query: LinkQuery = {}): () => Promise<void> {
  return () =>
    goTo((game) => linkTo(`${page}/${game}/${keyOfProcedure(draft.procedure)}`, { ...query, ...draftQuery(draft) }));
}

export function UseButtons(props: UseProps): JSX.Element {
  const { play, goTo, isBarred } = props;
  const uses = {
    "Odds page": opener(props, "odds", playQuery(play)),
    Rules: () => goTo((game) => linkTo(`rules/${game}`)),
    Lab: opener(props, "lab", playQuery(play)),
    Playtest: opener(props, "lab", { mode: "playtest" }),
  };
  return (
    <div class="row workshop-uses" role="group" aria-label="Take it further">
      {Object.entries(uses).map(([title, open]) => (
        <button class="button" disabled={isBarred} onClick={open}>
          {title}
        </button>
      ))}
    </div>
  );
}

interface UseBarProps extends UseProps {
  readonly odds: Odds;
  readonly isOld: boolean;
  readonly subject: Subject | undefined;
  /** Keeps the version, since a roll's survivors can go on to a game that is stored. */
  onRoll(): unknown;
}

/** Stays in sight, so that a phone shows a figure while the code is typed. */
export function UseBar({ odds, isOld, subject, onRoll, ...props }: UseBarProps): JSX.Element {
  const { procedure } = props.draft;
  return (
    <div class="action-bar odds-bar" onClick={procedure.carries ? onRoll : undefined}>
      {isOld && odds.job.result && <span class="tag old-tag">Old</span>}
      <Glance odds={odds} isSilent />
      {procedure.kind === "check" ? (
        <RollButtons {...{ procedure, subject }} board={{}} goal={undefined} seed={undefined} />
      ) : (
        <button class="button primary large" disabled={props.isBarred} onClick={opener(props, "setup")}>
          <Icon name="play" /> Play
        </button>
      )}
    </div>
  );
}
