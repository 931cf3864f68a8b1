import type { JSX } from "preact";
import { Loaded } from "../ui/loaded.js";
import { ProblemPage } from "../ui/problem.js";
import type { PageProps } from "../ui/route.js";
import { NextPage } from "./next-page.js";
import { OutsidePage } from "./outside-page.js";
import { Overview } from "./overview.js";
import { CampaignPlay, RecordPage } from "./play.js";
import { HousePage, PersonPage, RecruitPage, StoresPage } from "./roster-pages.js";
import { EntryPage } from "./story.js";
import { openCampaign, useCampaign, type OpenedCampaign } from "./use-campaign.js";
import "./campaign.css";

function Part({ opened, route }: PageProps & { readonly opened: OpenedCampaign }): JSX.Element {
  const campaign = useCampaign(opened);
  const [, part, name = ""] = route.parts;
  switch (part) {
    case undefined:
      return <Overview campaign={campaign} />;
    case "next":
      return <NextPage campaign={campaign} name={name} />;
    case "outside":
      return <OutsidePage campaign={campaign} only={route.query.get("from")} />;
    case "entry":
      return <EntryPage campaign={campaign} id={Number(name)} />;
    case "person":
      return <PersonPage campaign={campaign} id={Number(name)} />;
    case "recruit":
      return <RecruitPage campaign={campaign} />;
    case "stores":
      return <StoresPage campaign={campaign} />;
    case "house":
      return <HousePage campaign={campaign} />;
    default:
      return <ProblemPage error="There is no such page. The link may have been cut short." />;
  }
}

/** `campaign/ID`, and the pages under it. */
export function CampaignPage({ route }: PageProps): JSX.Element {
  const [id = "", part] = route.parts;
  if (part === "play") return <CampaignPlay id={id} />;
  if (part === "record") return <RecordPage id={id} entry={Number(route.parts[2])} />;
  return (
    <Loaded load={() => openCampaign(id, part === "entry")}>
      {(opened) => <Part opened={opened} route={route} />}
    </Loaded>
  );
}
