/** A campaign's game in progress, on the usual play page. */
import type { JSX } from "preact";
import { countFights } from "../home/campaign-list.js";
import { UnlessMoved } from "../lobby/moved-game.js";
import { PlayScreen, type OpenedScreen, type PlayedIn } from "../play/play-page.js";
import { openStored, type SavedGame } from "../play/saved-game.js";
import { findCampaign, findCampaignGame, gameKey, gameWriter } from "../storage/campaigns.js";
import { Icon } from "../ui/icon.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { returnTo } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { linkToCampaign, recordGame, storedCampaign } from "./changes.js";

function Record({
  id,
  entry,
  game,
}: {
  readonly id: string;
  readonly entry: number;
  readonly game: SavedGame;
}): JSX.Element {
  const [attempt, refusal] = useAttempt();
  async function record(): Promise<void> {
    await recordGame(id, entry, await game.settle());
    returnTo(linkToCampaign(id));
  }
  return (
    <>
      <Problem error={refusal} />
      <button class="button primary large" onClick={() => attempt(record)}>
        <Icon name="keep" /> Record it in the campaign
      </button>
    </>
  );
}

async function open(id: string): Promise<OpenedScreen | null> {
  const { campaign: stored } = await storedCampaign(id);
  const { name, playing } = stored;
  const game = playing && (await findCampaignGame(id, playing.id));
  // It may have been recorded between the two reads, and a recorded game must never be played on.
  if (!playing || (await findCampaign(id))?.campaign.playing?.id !== playing.id) {
    location.replace(linkToCampaign(id));
    return null;
  }
  if (!game) throw new Error(`This browser has lost the save of ${playing.title}. Abandon it on the campaign's page.`);
  const opened = await openStored({ ...game, title: `${name} · ${playing.title}` }, gameWriter(id));
  const isFight = opened.procedure.game.campaign!.fights.includes(playing.procedure);
  const campaign: PlayedIn = {
    name,
    heading: isFight ? `Fight ${countFights(stored) + 1}` : playing.title,
    link: linkToCampaign(id),
    Sequel: ({ game }) => <Record id={id} entry={playing.id} game={game} />,
  };
  return { ...opened, campaign };
}

export function CampaignPlay({ id }: { readonly id: string }): JSX.Element {
  async function inProgress(): Promise<string | undefined> {
    const playing = (await findCampaign(id))?.campaign.playing;
    return playing ? gameKey(id, playing.id) : undefined;
  }
  return (
    <UnlessMoved game={inProgress}>
      <PlayScreen open={() => open(id)} />
    </UnlessMoved>
  );
}

/** Records a game that has come home from a table, unless that has been done, and gives way to the campaign's page. */
export function RecordPage({ id, entry }: { readonly id: string; readonly entry: number }): JSX.Element {
  async function record(): Promise<void> {
    const [{ campaign }, game] = await Promise.all([storedCampaign(id), findCampaignGame(id, entry)]);
    if (campaign.playing?.id === entry && game && !game.save.pending) await recordGame(id, entry, game.revision);
    location.replace(linkToCampaign(id));
  }
  return <Loaded load={record}>{() => null}</Loaded>;
}
