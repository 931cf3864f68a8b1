/** Sets up the next fight or step on the usual form, with the force already in it. */
import type { JSX } from "preact";
import type { PersonSummary } from "../../campaign/overview.js";
import { valueAt, withValueAt } from "../../engine/definition/json.js";
import { listed } from "../../engine/definition/wording.js";
import { fieldAt } from "../../formats/reading/paths.js";
import { fieldsIn, itemOf } from "../../formats/schemas/fields.js";
import { inWords, procedureName } from "../../formats/wording/labels.js";
import type { SessionOptions } from "../../session/open.js";
import type { Board } from "../boards/board.js";
import { loadBoard } from "../boards/load-board.js";
import { Form } from "../form/editor.js";
import { FormContext } from "../form/form-context.js";
import { entryTitle } from "../form/messages.js";
import type { Start } from "../lobby/make-table.js";
import { tableOffer } from "../lobby/setup-page.js";
import { SetupForm, type Begin } from "../play/setup-page.js";
import { keptIn } from "../presets/kept-fields.js";
import { WithRulebook } from "../rules/rule-link.js";
import { campaignPage, gameKey } from "../storage/campaigns.js";
import { findSettings } from "../storage/settings.js";
import { Check } from "../ui/check.js";
import { Fold, Gist } from "../ui/fold.js";
import { Heading } from "../ui/heading.js";
import { Labelled } from "../ui/labelled.js";
import { Loaded } from "../ui/loaded.js";
import { current } from "../ui/route.js";
import { Segments } from "../ui/segments.js";
import { findProcedure } from "../worker/catalog.js";
import { changeCampaign, linkToCampaign, storedCampaign } from "./changes.js";
import { sideInWords } from "./force-sources.js";
import { openScenario, useScenario, type OpenedScenario, type Scenario } from "./scenario.js";
import type { CampaignInUse } from "./use-campaign.js";

interface Props {
  readonly campaign: CampaignInUse;
  readonly scenario: Scenario;
}

/** What the scenario says of each of the force, such as who waits in reserve. */
function Placings({ campaign: { game }, scenario: { draft, side } }: Props): JSX.Element | null {
  const { procedure, input, problem, setInput } = draft;
  const [item, people] = [itemOf(fieldAt(procedure.form, side)), valueAt(input, [side])];
  const only = (item ? fieldsIn(item) : []).flatMap(({ name }) => (game.campaign.perFight.includes(name) ? name : []));
  if (!item || !Array.isArray(people) || only.length === 0) return null;
  return (
    <Fold summary="How each one starts">
      <FormContext.Provider value={{ problem }}>
        {people.map((person, place) => {
          const [path, name] = [[side, String(place)], entryTitle(person, place)];
          return (
            <div role="group" aria-label={name} key={name}>
              <h3>{name}</h3>
              <Form
                field={item}
                {...{ only, path }}
                value={person}
                onChange={(next) => setInput(withValueAt(input, path, next))}
              />
            </div>
          );
        })}
      </FormContext.Provider>
    </Fold>
  );
}

/** More names than this do not fit on a phone's line. */
const MOST_NAMED = 5;

function goingInWords(roster: readonly PersonSummary[], who: readonly number[]): string {
  const names = (goes: boolean): string[] => roster.flatMap(({ id, name }) => (who.includes(id) === goes ? name : []));
  const [going, staying] = [names(true), names(false)];
  if (going.length <= MOST_NAMED) return listed(going) || "Nobody";
  return staying.length === 0
    ? `All ${going.length}`
    : `${going.length} of ${roster.length}: not ${listed(staying, "or")}`;
}

function TheForce({ campaign, scenario }: Props): JSX.Element {
  const { stored, game, view } = campaign;
  const { draft, side, who, title, remarks, brought, request, choose, setTitle } = scenario;
  const { fights, sides } = game.campaign;
  const send = (person: number, goes: boolean): void =>
    choose({ who: view.roster.flatMap(({ id }) => ((id === person ? goes : who.includes(id)) ? id : [])) });
  const hasOwnKept = Object.keys(keptIn(draft.procedure, draft.input)).some((name) => draft.owned!.includes(name));
  return (
    <section class="card stack" aria-label="The force">
      {fights.length > 1 && (
        <Segments
          label="The kind of fight"
          options={fights.map((value) => ({ value, text: procedureName(value) }))}
          value={draft.procedure.name}
          onChange={(name) => location.replace(linkToCampaign(stored.id, "next", name.split("/")[1]!))}
        />
      )}
      <Labelled title="Title (optional)">
        <input autocomplete="off" value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Labelled>
      {sides.length > 1 && (
        <div class="stack labelled">
          <span class="label">The force's side</span>
          <Segments
            label="The force's side"
            options={sides.map((value) => ({ value, text: sideInWords(value) }))}
            value={side}
            onChange={(next) => choose({ side: next })}
          />
        </div>
      )}
      <Fold
        summary={<Gist title="Who goes">{goingInWords(view.roster, who)}</Gist>}
        startsOpen={who.length < view.roster.length}
      >
        {view.roster.map(({ id, name, condition, staysBehind }) => (
          <Check
            key={id}
            isOn={who.includes(id)}
            isDisabled={staysBehind?.barred && !who.includes(id)}
            onChange={(goes) => send(id, goes)}
          >
            <span>
              <strong>{name}</strong> <span class="small soft">{staysBehind?.reason ?? condition}</span>
            </span>
          </Check>
        ))}
        <p class="small soft">They go as the roster has them. To change one of them, go back to the campaign.</p>
        <Placings campaign={campaign} scenario={scenario} />
      </Fold>
      {remarks.map((remark) => (
        <p class="notice small">{remark}</p>
      ))}
      {hasOwnKept && (
        <p class="small soft">
          It uses what is in <a href={linkToCampaign(stored.id, "stores")}>the campaign's stores</a>:{" "}
          {listed(view.storesInWords.map(([label]) => label.toLowerCase()))}.
        </p>
      )}
      {(brought ?? request.house) && (
        <Check isOn={request.house !== undefined} onChange={(isOn) => choose({ house: isOn ? brought : undefined })}>
          Lay the set-up's own house rules over the campaign's, for this fight
        </Check>
      )}
    </section>
  );
}

interface Opening {
  readonly opened: OpenedScenario;
  readonly board: Board;
  readonly remembered: URLSearchParams;
}

function Next({ campaign, opened, board, remembered }: Opening & Pick<Props, "campaign">): JSX.Element {
  const { stored, view, back } = campaign;
  const scenario = useScenario(stored.campaign, opened);
  const { draft, request, side } = scenario;
  const { procedure, house, problem, input } = draft;
  const step = view.steps.find((each) => each.procedure === procedure.name);
  const heading = opened.isStep ? (step?.title ?? procedureName(procedure.name)) : `Fight ${view.counts.fights + 1}`;
  const store: Begin = async ({ house: _, ...options }, curtain) => {
    const { example } = scenario;
    const title = scenario.title.trim() || (example && !valueAt(input, ["title"]) ? inWords(example) : undefined);
    await changeCampaign(stored, { kind: "begin", ...request, title, options }, { curtain });
    await scenario.clear();
  };
  const begin: Begin = async (options, curtain) => {
    await store(options, curtain);
    location.replace(linkToCampaign(stored.id, "play"));
  };
  /** It waits for people and their dice, so that nothing is chosen or rolled before the host has it. */
  async function start(options: SessionOptions): Promise<Start> {
    await store({ ...options, ownDice: true }, true);
    return { game: gameKey(stored.id, (await storedCampaign(stored.id)).campaign.playing!.id) };
  }
  const table = tableOffer({ title: `${view.name} · ${scenario.title.trim() || heading}`, campaign: stored.id, start });
  return (
    <WithRulebook game={procedure.game} house={house} problem={problem}>
      <div class={`page stack ${board.SetupEditor ? "" : "narrow"}`}>
        <Heading title={heading} back={back}>
          {step?.summary ?? procedure.summary}
        </Heading>
        {!opened.isStep && <TheForce campaign={campaign} scenario={scenario} />}
        <SetupForm
          {...{ draft, board, remembered, begin, side, table }}
          query={current.peek().route.query}
          settings={campaignPage(stored.id, "seats")}
        />
      </div>
    </WithRulebook>
  );
}

/** `name` is that of the procedure within its game. */
export function NextPage({ campaign, name }: Pick<Props, "campaign"> & { readonly name: string }): JSX.Element {
  async function open(): Promise<Opening | undefined> {
    const { stored, game, view, back } = campaign;
    const procedure = await findProcedure(`${game.id}/${name}`);
    const isStep = !game.campaign.fights.includes(procedure.name);
    const isOffered = isStep
      ? view.steps.some((step) => step.procedure === procedure.name)
      : !view.steps.some(({ due }) => due);
    // The campaign's page says what comes first.
    if (view.playing || !isOffered) return void location.replace(back.link);
    const [opened, board, remembered] = await Promise.all([
      openScenario(stored, procedure, isStep),
      loadBoard(procedure.name),
      findSettings(campaignPage(stored.id, "seats")),
    ]);
    return { opened, board, remembered };
  }
  return <Loaded load={open}>{(opening) => opening && <Next campaign={campaign} {...opening} />}</Loaded>;
}
