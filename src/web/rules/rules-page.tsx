import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SandtableError, unknownName } from "../../engine/definition/errors.js";
import type { HouseRules } from "../../engine/definition/house.js";
import type { GameInfo, Rule, Standing } from "../../engine/definition/procedure.js";
import { meaningOf, sourceListsOf, STANDINGS } from "../../formats/wording/standings.js";
import { inFormWords } from "../form/messages.js";
import { findHouse, saveHouse, watchHouse, type Change } from "../storage/drafts.js";
import { Fold } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { recordInLink } from "../ui/link-values.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/problem.js";
import { goTo, linkTo, type PageProps, type Route } from "../ui/route.js";
import { Segments } from "../ui/segments.js";
import { findGame } from "../worker/catalog.js";
import { useJob } from "../worker/use-job.js";
import { HouseTools, anchorOf, RuleList } from "./rule-list.js";
import { isChanged, StandingTag } from "./rule-text.js";
import { Sources } from "./sources.js";

interface Opening {
  readonly game: GameInfo;
  readonly house: HouseRules;
  /** The house rules are a link's, such as a kept set's, and are only shown. */
  readonly isLinked: boolean;
  /** The rule to go to. */
  readonly at: string | undefined;
}

const FILTERS = {
  All: () => true,
  Readings: (rule) => rule.standing === "reading",
  House: (rule) => rule.standing === "house",
  Yours: (rule, yours) => yours.has(rule.id),
} satisfies Record<string, (rule: Rule, yours: ReadonlySet<string>) => boolean>;
type Filter = keyof typeof FILTERS;
const FILTER_OPTIONS = (Object.keys(FILTERS) as Filter[]).map((value) => ({ value, text: value }));

function Key({ game }: Pick<Opening, "game">): JSX.Element {
  return (
    <dl class="standings small">
      {(Object.keys(STANDINGS) as Standing[]).flatMap((standing) => [
        <dt>
          <StandingTag standing={standing} />
        </dt>,
        <dd>{meaningOf(standing, game)}</dd>,
      ])}
    </dl>
  );
}

function AdoptNotice({ game, house }: Pick<Opening, "game" | "house">): JSX.Element {
  const own = linkTo(`rules/${game.id}`);
  return (
    <div class="notice row spread small">
      <span>
        You are looking at a copy. <a href={own}>Your own house rules</a> are untouched.
      </span>
      <button class="button" onClick={() => saveHouse(game.id, house).then(() => goTo(own))}>
        Use these instead
      </button>
    </div>
  );
}

function Reference({ game, at, isLinked, ...saved }: Opening): JSX.Element {
  const [house, showHouse] = useState(saved.house);
  const [filter, setFilter] = useState<Filter>(isLinked ? "Yours" : "All");
  const [search, setSearch] = useState("");
  useEffect(() => void (at && document.getElementById(anchorOf(at))?.focus()), []);
  useEffect(() => (isLinked ? undefined : watchHouse(game.id, showHouse)), []);
  function setHouse(next: HouseRules, change: Change = "edit"): void {
    showHouse(next);
    void saveHouse(game.id, next, change === "edit" ? house : undefined);
  }
  const { error } = useJob({ kind: "checkHouse", game: game.id, house });
  const problem = error instanceof SandtableError ? inFormWords(error) : undefined;
  const book = { game, house, problem, setHouse };
  // Typing passes through the default, so a rule stays listed until the filter is chosen again.
  const yours = useMemo(() => new Set<string>(), [filter]);
  for (const { id } of game.rules) if (isChanged(book, id)) yours.add(id);
  const mentions = ({ id, title, text }: Rule): boolean =>
    `${id} ${title} ${text}`.toLowerCase().includes(search.trim().toLowerCase());
  const rules = game.rules.filter((rule) => FILTERS[filter](rule, yours) && mentions(rule));
  return (
    <div class="page narrow stack">
      <Heading title="Rules" game={game}>
        In {game.sourceVersion ? "its author's" : "Sandtable's own"} words.{" "}
        {!isLinked &&
          Object.keys(game.house).length > 0 &&
          "What you change here is saved, and applies to your odds and new games."}
      </Heading>
      {isLinked && <AdoptNotice game={game} house={house} />}
      {isLinked && <Problem error={problem} />}
      {sourceListsOf(game).length > 0 && (
        <Fold class="card slim" summary="Texts followed, and what is not covered">
          <Sources game={game} />
        </Fold>
      )}
      {game.rules.length > 0 && (
        <div class="card stack">
          <Key game={game} />
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <Segments label="Show" options={FILTER_OPTIONS} value={filter} onChange={setFilter} />
          {!isLinked && Object.keys(game.house).length > 0 && <HouseTools book={book} />}
        </div>
      )}
      <RuleList book={isLinked ? { game, house, isCopy: true } : book} rules={rules} />
      {rules.length === 0 && (
        <p class="soft">{game.rules.length > 0 ? "No rule matches." : "This game lists no rules."}</p>
      )}
      <p class="small soft">{game.credit}</p>
    </div>
  );
}

async function open({ parts: [id = "", at], query }: Route): Promise<Opening> {
  const game = await findGame(id);
  const ids = game.rules.map((rule) => rule.id);
  if (at !== undefined && !ids.includes(at)) throw unknownName("rule", at, ids);
  const linked = recordInLink(query, "house") as HouseRules | undefined;
  return { game, house: linked ?? (await findHouse(id)), isLinked: linked !== undefined, at };
}

export function RulesPage({ route }: PageProps): JSX.Element {
  return <Loaded load={() => open(route)}>{(opening) => <Reference {...opening} />}</Loaded>;
}
