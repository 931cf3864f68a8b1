import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Choices } from "../../engine/run/preferences.js";
import { procedureName } from "../../formats/wording/labels.js";
import type { WayToPlay } from "../../host/jobs/odds.js";
import type { Board } from "../boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { WithRulebook } from "../rules/rule-link.js";
import { draftQuery, openDraft, useDraft, type OpenedDraft } from "../setup/draft.js";
import { HouseCard } from "../setup/house-card.js";
import { InputCard } from "../setup/input-card.js";
import { LinkedNotice } from "../setup/linked-notice.js";
import { isExample } from "../setup/own-work.js";
import { coveredJob, useCovered, withheld } from "../setup/secrets.js";
import { findSettings, useSettings } from "../storage/settings.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import { recordForLink, recordInLink } from "../ui/link-values.js";
import { Loaded } from "../ui/loaded.js";
import { linkTo, parseRoute, showInAddress, type PageProps, type LinkQuery, type Route } from "../ui/route.js";
import { findProcedure } from "../worker/catalog.js";
import { Glance } from "./glance.js";
import { OddsCard } from "./odds-card.js";
import { OptionValuesCard } from "./option-values-card.js";
import { PlayCard } from "./play-card.js";
import { RollButtons } from "./roll-buttons.js";
import { ShareButton } from "./share-button.js";
import { SetAsideNotice, StandingChoices, useFittingChoices } from "./standing-choices.js";
import { oddsQuery, settingsInLink, useOdds, withSettingsSaved } from "./use-odds.js";
import { useOptionValues } from "./use-option-values.js";
import { asksAnything, inEffect, PLAY_SETTINGS, playInLink, playQuery } from "./way-to-play.js";

const SETTINGS = ["choose", "of", ...PLAY_SETTINGS, "fractions", "runs", "patient"];

interface Opening extends PageProps {
  readonly draft: OpenedDraft;
  readonly board: Board;
  /** The link's query or, where that sets nothing, the settings that the page was left with. */
  readonly query: URLSearchParams;
  readonly hasOwnSettings: boolean;
}

const choicesIn = (query: URLSearchParams): Choices => (recordInLink(query, "choose") ?? {}) as Choices;

/** A link's settings stay in its address, and the user's own in storage. */
function useOddsSettings({ draft, query, hasOwnSettings }: Opening): ReturnType<typeof useSettings> {
  const own = useSettings(`odds/${draft.procedure.name}`, query);
  const [linked, setLinked] = useState(query);
  if (hasOwnSettings) return own;
  function change(changes: LinkQuery): void {
    showInAddress(changes);
    setLinked(parseRoute(location.hash).query);
  }
  return [linked, change];
}

function Calculator(opening: Opening): JSX.Element {
  const { route, board } = opening;
  const draft = useCovered(useDraft(opening.draft));
  const { procedure, input, house, checked } = draft;
  const [settings, changeSettings] = useOddsSettings(opening);
  const choose = useMemo(() => choicesIn(settings), [settings.get("choose")]);
  const setChoose = (next: Choices): void => changeSettings({ choose: recordForLink(next) });
  const choices = { draft, choose, fitting: useFittingChoices(draft, choose), onChange: setChoose };
  const play = playInLink(settings);
  const setPlay = (changes: WayToPlay): void => changeSettings(playQuery({ ...play, ...changes }));
  const played = play.policy === undefined ? {} : { play: inEffect(play) };
  const subject = checked && { procedure: procedure.name, input, house, choose: choices.fitting, ...played };
  const found = withSettingsSaved(useOdds(subject, checked?.labels, settingsInLink(opening.query)), changeSettings);
  const odds = { ...found, job: coveredJob(draft, found.job, found.settings.of) };
  const values = useOptionValues(draft, subject, odds, play, setPlay);
  // A side's orders name its hidden units, and the places that they can go to.
  const isTelling = values.ofDecisions.result?.decisions.some(({ side }) => draft.secrets.sides.includes(side));
  const ofDecisions = isTelling ? withheld(values.ofDecisions) : values.ofDecisions;
  const isOwn = !draft.isLinked && (draft.own === undefined ? isExample(procedure, input) : draft.own === input);
  // With no goal given, each strong side plays for its own, so the link must not name one.
  const linkedPlay = playQuery({ ...play, goal: play.goal ?? (play.policy === undefined ? values.goal : undefined) });
  const query = { ...draftQuery(draft), choose: recordForLink(choose), ...linkedPlay, ...oddsQuery(odds) };
  return (
    <WithRulebook game={procedure.game} house={house} problem={draft.problem} setHouse={draft.setHouse}>
      <div class="page stack">
        <Heading title={procedureName(procedure.name)} game={procedure.game}>
          {procedure.summary}
        </Heading>
        <LinkedNotice draft={draft} route={route} />
        <div class={board.SetupEditor ? "stack" : "columns calculator"}>
          <div class="stack">
            <InputCard draft={draft} Editor={board.SetupEditor} optionValue={values.of} caption={values.caption} />
            <HouseCard draft={draft} />
          </div>
          <div class="stack findings">
            <SetAsideNotice {...choices} />
            <OddsCard procedure={procedure} odds={odds} problem={draft.problem} />
            {asksAnything(draft) && <PlayCard {...{ draft, play }} suggestedGoals={values.goals} onChange={setPlay} />}
            <OptionValuesCard values={{ ...values, ofDecisions }}>
              <StandingChoices {...choices} />
            </OptionValuesCard>
            <ShareButton link={linkTo(`odds/${procedure.name}`, query)} />
          </div>
        </div>
        <div class="action-bar odds-bar">
          <Glance odds={odds} goal={values.goal} />
          {procedure.kind === "check" ? (
            <RollButtons
              {...{ procedure, board, subject }}
              goal={values.goal}
              seed={route.query.get("seed") ?? undefined}
            />
          ) : (
            <a class="button primary large" href={linkTo(`setup/${procedure.name}`, isOwn ? {} : draftQuery(draft))}>
              <Icon name="play" /> Play
            </a>
          )}
        </div>
      </div>
    </WithRulebook>
  );
}

async function open(route: Route): Promise<Opening> {
  const { parts, query } = route;
  const name = parts.join("/");
  const [draft, board] = await Promise.all([
    findProcedure(name).then((found) => openDraft(found, query)),
    loadBoard(name),
  ]);
  const hasOwnSettings = !draft.isLinked && !SETTINGS.some((name) => query.has(name));
  const left = hasOwnSettings ? await findSettings(`odds/${name}`) : query;
  playInLink(left);
  return { route, draft, board, query: left, hasOwnSettings };
}

export function OddsPage({ route }: PageProps): JSX.Element {
  return <Loaded load={() => open(route)}>{(opening) => <Calculator {...opening} />}</Loaded>;
}
