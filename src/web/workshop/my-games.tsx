import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { confirmAndRemove } from "../own-games/remove.js";
import { newestFirst, whenOf, type SourceDraft } from "../storage/database.js";
import { listOwnGames, ownGameChanges } from "../storage/own-games.js";
import { listSourceDrafts, removeSourceDraft } from "../storage/source-drafts.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/loaded.js";
import { goTo, linkTo } from "../ui/route.js";
import { linkToDraft } from "./opening.js";

interface Listed {
  readonly link: string;
  readonly title: string;
  readonly updated: number;
  /** Its id, once it has been kept. */
  readonly game?: string;
  readonly draft?: SourceDraft;
}

/** Every draft, and every game that has none. */
async function listAll(): Promise<Listed[]> {
  const [drafts, games] = await Promise.all([listSourceDrafts(), listOwnGames()]);
  const untouched = games.filter(({ id }) => !drafts.some(({ game }) => game === id));
  return newestFirst([
    ...drafts.map((draft) => {
      const { id, title = "Untitled", updated } = draft;
      const game = games.find((each) => each.id === draft.game)?.id;
      return { link: linkToDraft(id), title, updated, game, draft };
    }),
    ...untouched.map(({ id, title, updated }) => ({ link: linkTo(`workshop/${id}`), title, updated, game: id })),
  ]);
}

interface MyGamesProps {
  readonly current: SourceDraft;
  onCopy(): void;
}

export function MyGames({ current, onCopy }: MyGamesProps): JSX.Element {
  const [removals, setRemovals] = useState(0);
  const loaded = useLoaded(listAll, [removals, ownGameChanges.value]);
  const all = loaded && "value" in loaded ? loaded.value : undefined;
  async function remove(listed: Listed): Promise<void> {
    const { title, game, draft } = listed;
    const isAgreed = game ? await confirmAndRemove(game) : confirm(`Delete the draft "${title}" for good?`);
    if (!isAgreed) return;
    if (draft) await removeSourceDraft(draft);
    if (isOpen(listed)) goTo(linkTo("workshop", { new: "" }));
    else setRemovals(removals + 1);
  }
  const isOpen = ({ draft, game }: Listed): boolean => (draft ? draft.id === current.id : game === current.game);
  return (
    <>
      <div class="row">
        <a class="button primary" href={linkTo("workshop", { new: "" })}>
          <Icon name="plus" /> New game
        </a>
        <button class="button" onClick={onCopy}>
          <Icon name="copy" /> Copy this one
        </button>
      </div>
      {all?.length === 0 && <p class="soft">None yet. A game is listed here as soon as you type in it.</p>}
      <ul class="plain-list workshop-list">
        {all?.map((each) => (
          <li key={each.link}>
            <a href={each.link} aria-current={isOpen(each) || undefined}>
              <strong>{each.title}</strong>{" "}
              <span class="small soft">
                {each.game ?? "A draft"} · {whenOf(each)}
                {isOpen(each) && " · open now"}
              </span>
            </a>
            <button class="button quiet" aria-label={`Delete ${each.title}`} onClick={() => remove(each)}>
              <Icon name="remove" />
            </button>
          </li>
        ))}
      </ul>
      <p class="small soft">
        They are in this browser alone. The <a href={linkTo("kept")}>Kept page</a> backs them up.
      </p>
    </>
  );
}
