import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkToVersions } from "../lab/versions-link.js";
import { downloadSource } from "../own-games/files.js";
import { ShareGame } from "../own-games/share-game.js";
import type { Compiled } from "../sandbox/compile.js";
import type { GameVersion } from "../storage/database.js";
import type { OpenSourceDraft } from "../storage/source-drafts.js";
import { Icon } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { goTo, reopen, type LinkQuery } from "../ui/route.js";
import { Sheet, SheetButton } from "../ui/sheet.js";
import { Cookbook, Reference } from "./cookbook.js";
import { MyGames } from "./my-games.js";
import { OpenFile } from "./open-file.js";
import { addCopy } from "./opening.js";
import type { Keeping } from "./use-keeping.js";
import { VersionList, type Compared } from "./version-list.js";

interface ToolbarProps {
  readonly open: OpenSourceDraft;
  readonly keeping: Keeping;
  /** The last text that loaded. */
  readonly code: Compiled | undefined;
  /** Whether the present text does, as far as is known. */
  readonly loads: boolean;
  /** The procedure and set-up that are being tried, as the parts of a link. */
  readonly tried: LinkQuery;
}

const NOT_KEPT = "The present text could not be kept, so nothing was restored. Download it first.";

function Versions({ open, keeping, loads, tried }: ToolbarProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<string>();
  function close(): void {
    setOpen(false);
    setProblem(undefined);
  }
  async function restore(version: GameVersion): Promise<void> {
    if (await keeping.restore(version)) close();
    else setProblem(NOT_KEPT);
  }
  async function compare(a: Compared, b: Compared): Promise<void> {
    const present = a && b ? "" : (await keeping.keepNow())?.pinned;
    if (present !== undefined) goTo(linkToVersions(a ?? present, b ?? present, tried));
  }
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Versions
      </button>
      {isOpen && (
        <Sheet title="Versions" onClose={close}>
          <Problem error={problem} />
          <VersionList
            draft={open.draft.value}
            canKeep={loads}
            onKeep={keeping.keepNow}
            onRestore={restore}
            onCompare={compare}
          />
        </Sheet>
      )}
    </>
  );
}

/** A link to the text that is open would otherwise do nothing, and leave its sheet up. */
function reopenIfHere({ target }: MouseEvent): void {
  if ((target as Element).closest("a")?.href === location.href) reopen();
}

/** The ways to another text. */
export function Toolbar(props: ToolbarProps): JSX.Element {
  const { open, code } = props;
  const draft = open.draft.value;
  return (
    <div class="row workshop-tools" onClick={reopenIfHere}>
      <SheetButton title="My games">
        <MyGames current={draft} onCopy={async () => goTo(await addCopy(draft.source, code?.game, draft.title))} />
      </SheetButton>
      <SheetButton title="Cookbook">
        <Cookbook />
      </SheetButton>
      <SheetButton title="Reference">
        <Reference />
      </SheetButton>
      <Versions {...props} />
    </div>
  );
}

/** The ways for a text to come and go. One that does not load can still be downloaded. */
export function FileButtons({ open, keeping, code, loads }: Omit<ToolbarProps, "tried">): JSX.Element {
  function save(): Promise<void> {
    void keeping.keepIfFree();
    return downloadSource({ game: code?.game ?? "game", source: open.draft.peek().source });
  }
  return (
    <div class="row workshop-files" role="group" aria-label="Files">
      <OpenFile />
      <button class="button" onClick={save}>
        <Icon name="export" /> Download
      </button>
      <ShareGame code={loads ? code : undefined} findLatest={keeping.keepIfFree} />
    </div>
  );
}
