import type { JSX } from "preact";
import type { OpenSourceDraft } from "../storage/source-drafts.js";
import { Sheet } from "../ui/sheet.js";
import { linkToDraft } from "./opening.js";
import type { Keeping } from "./use-keeping.js";

export function OtherTabNotice({ open }: { readonly open: OpenSourceDraft }): JSX.Element | null {
  const news = open.news.value;
  if (!news) return null;
  const isClash = news.kind === "clash";
  return (
    <div class="notice row spread small" role={isClash ? "alert" : "status"}>
      <p>
        {isClash
          ? "Another tab changed this game while you typed. Both texts are kept: yours goes on here, as a copy."
          : "Another tab changed this game, and this is its text. Undo brings back what was here."}
      </p>
      <span class="row">
        {isClash && (
          <a class="button" href={linkToDraft(news.of)}>
            Open the other
          </a>
        )}
        <button class="button quiet" onClick={open.dismissNews}>
          OK
        </button>
      </span>
    </div>
  );
}

/** Says that the game's id is another's and, when it is about to be kept, asks what to do. */
export function RivalNotice({ keeping: { rival, answer } }: { readonly keeping: Keeping }): JSX.Element {
  const words = rival && `Another of your games, ${rival.title}, has the id "${rival.id}".`;
  return (
    <>
      {words && <p class="notice small">{words} Give this one an id of its own, to keep them apart.</p>}
      {answer && (
        <Sheet title="That id is in use" onClose={() => answer(false)}>
          <p>{words} This text can become its newest version. Its earlier versions stay, under Versions.</p>
          <div class="row">
            <button class="button primary" onClick={() => answer(false)}>
              I will change the id
            </button>
            <button class="button" onClick={() => answer(true)}>
              Make it the newest version
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
