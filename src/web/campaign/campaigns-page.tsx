import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Tiles } from "../home/tiles.js";
import { ImportButton } from "../presets/import-button.js";
import { Heading } from "../ui/heading.js";
import { Problem } from "../ui/problem.js";
import { linkTo, type PageProps } from "../ui/route.js";
import { useAttempt } from "../ui/use-attempt.js";
import { GAME_TITLES } from "../threads/game-titles.js";
import type { Imported } from "./files.js";
import { importCampaign, ImportChoice } from "./import.js";
import { KeptCampaigns } from "./kept-campaigns.js";
import { StartPage } from "./start-page.js";

const TILES = GAME_TITLES.map(({ id, title }) => ({ title, emblem: id, link: linkTo(`campaigns/${id}`) }));

function AllCampaigns(): JSX.Element {
  const [attempt, refusal] = useAttempt();
  const [imported, setImported] = useState<Imported>();
  return (
    <div class="page stack">
      <Heading title="Campaigns">
        One force, from fight to fight, with each person's record and the story of it all.
      </Heading>
      <KeptCampaigns />
      <div class="row">
        <ImportButton
          label="Import a campaign file"
          onFile={(file) => attempt(() => importCampaign(file).then(setImported))}
        />
      </div>
      <Problem error={refusal} />
      <Tiles title="Start one" tiles={TILES} />
      {imported && <ImportChoice imported={imported} onClose={() => setImported(undefined)} />}
    </div>
  );
}

/** `campaigns/GAME` starts one. */
export function CampaignsPage({ route }: PageProps): JSX.Element {
  return route.parts.length === 0 ? <AllCampaigns /> : <StartPage route={route} />;
}
