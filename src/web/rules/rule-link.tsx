import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { GameInfo, Rule } from "../../engine/definition/procedure.js";
import { DICE_READINGS, PLAIN_DICE } from "../../engine/notation/rules.js";
import type { Assumption } from "../../engine/run/run.js";
import { meaningOf } from "../../formats/wording/standings.js";
import { linkTo } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { isChanged, RuleText, StandingTag, type RulesInUse } from "./rule-text.js";

const OpenBook = createContext<(RulesInUse & { show(rule: Rule): void }) | undefined>(undefined);

/** Any game may roll notation, whose readings are ours and need not be in its list. */
const gameListing = (rule: Rule, game: GameInfo): GameInfo => (DICE_READINGS.includes(rule) ? PLAIN_DICE : game);

/** Lets each `RuleLink` inside open its rule over the page. */
export function WithRulebook({
  children,
  ...book
}: RulesInUse & { readonly children: ComponentChildren }): JSX.Element {
  const [rule, show] = useState<Rule>();
  const openBook = useMemo(() => ({ ...book, show }), [book.game, book.house, book.problem, book.setHouse]);
  return (
    <OpenBook.Provider value={openBook}>
      {children}
      {rule && (
        <Sheet title={`${rule.id} ${rule.title}`} onClose={() => show(undefined)}>
          <p class="small soft">
            <StandingTag standing={rule.standing} /> {meaningOf(rule.standing, gameListing(rule, book.game))}
          </p>
          <RuleText book={book} rule={rule} />
        </Sheet>
      )}
    </OpenBook.Provider>
  );
}

/** A rule's id, marked in words with its standing unless it is the designer's own. */
export function RuleLink({ id }: { readonly id: string }): JSX.Element {
  const book = useContext(OpenBook);
  const rule = book?.game.rules.find((each) => each.id === id) ?? DICE_READINGS.find((each) => each.id === id);
  if (!book || !rule) return <span class="tag standing-stated">{id}</span>;
  const mark = isChanged(book, id) ? "yours" : rule.standing === "stated" ? "" : rule.standing;
  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    book!.show(rule!);
  }
  return (
    <a
      class="rule-link"
      href={linkTo(`rules/${gameListing(rule, book.game).id}/${id}`)}
      title={rule.title}
      onClick={open}
    >
      <span class={`tag standing-${rule.standing}`}>
        {id} {mark}
      </span>
    </a>
  );
}

/** The readings and house rules that a result rests on. */
export function Assumptions({ assumptions }: { readonly assumptions: readonly Assumption[] }): JSX.Element | null {
  const game = useContext(OpenBook)?.game;
  const isOwn = game?.sourceVersion !== undefined;
  if (assumptions.length === 0) {
    const statesNone = isOwn && !game.rules.some(({ standing }) => standing === "stated");
    return statesNone ? null : <p class="small soft">This rests on stated rules alone.</p>;
  }
  return (
    <div class="assumptions">
      <p class="small soft">
        This rests on {isOwn ? "these house rules or readings" : "rules that are not the designer's own"}. Open one to
        read it.
      </p>
      <div class="row">
        {assumptions.map(({ rule }) => (
          <RuleLink id={rule} />
        ))}
      </div>
    </div>
  );
}
