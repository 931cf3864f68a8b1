import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SandtableError } from "../../engine/definition/errors.js";
import type { HouseOption, HouseRules } from "../../engine/definition/house.js";
import type { GameInfo, Rule, Standing } from "../../engine/definition/procedure.js";
import { listed } from "../../engine/definition/wording.js";
import { houseFieldOf } from "../../formats/schemas/fields.js";
import { inWords, valueName } from "../../formats/wording/labels.js";
import { STANDINGS } from "../../formats/wording/standings.js";
import { Editor } from "../form/editor.js";
import { FormContext } from "../form/form-context.js";
import type { Change } from "../storage/drafts.js";
import { optionAmong, optionsTurningOn, overridesOf, valueOfOption, withOption } from "./house-values.js";
import "./rules.css";

/** A game's rules as someone has them. */
export interface RulesInUse {
  readonly game: GameInfo;
  readonly house: HouseRules;
  /** The house rules are a saved set's, which is only being looked at. */
  readonly isCopy?: boolean;
  /** What the rules refuse, if anything. It is shown beside the option that it names. */
  readonly problem?: SandtableError;
  /** Absent where the house rules are fixed, as in a game under way. */
  setHouse?(house: HouseRules, change?: Change): void;
}

export const optionsOf = (game: GameInfo, rule: string): HouseOption[] =>
  Object.values(game.house).filter((option) => option.rule === rule);

export function isChanged({ game, house }: RulesInUse, rule: string): boolean {
  return optionsOf(game, rule).some(
    (option) => overridesOf(house, [option.name]).length > 0 || optionsTurningOn(option, game, house).length > 0,
  );
}

export function StandingTag({ standing }: { readonly standing: Standing }): JSX.Element {
  return <span class={`tag standing-${standing}`}>{STANDINGS[standing].name}</span>;
}

interface OptionProps {
  readonly book: RulesInUse;
  readonly option: HouseOption;
}

const titleOf = ({ name }: Pick<HouseOption, "name">): string => `“${inWords(name)}”`;

/** What ties a flag to the options that turn it on, as a sentence. */
function tieOf({ book: { game, house, setHouse }, option }: OptionProps): string | undefined {
  const causes = optionsTurningOn(option, game, house);
  if (causes.length > 0 && house[option.name] === undefined)
    return `This is on because ${listed(causes.map(titleOf))} ${causes.length > 1 ? "are" : "is"} changed.`;
  if (option.turnsOn === undefined) return undefined;
  const flag = game.house[option.turnsOn]!;
  if (valueOfOption(optionAmong(flag, game, house), house)) return undefined;
  const mayTurnOn = setHouse && house[flag.name] === undefined;
  return `This has no effect while ${titleOf(flag)} (${flag.rule}) is off.${mayTurnOn ? " Changing it turns that on." : ""}`;
}

function OptionEditor({ book, option: declared }: OptionProps): JSX.Element {
  const { game, house, setHouse } = book;
  const option = optionAmong(declared, game, house);
  const field = useMemo(() => houseFieldOf({ [option.name]: option }).fields[0]!, [declared, option.default]);
  const value = overridesOf(house, [option.name]).length > 0 ? valueOfOption(option, house) : undefined;
  if (!setHouse) {
    return (
      <p class="field small">
        {option.summary}{" "}
        <strong>
          {book.isCopy ? "In this copy" : "In this game"}: {valueName(value ?? option.default)}
        </strong>
      </p>
    );
  }
  const change = (next: unknown): void => setHouse(withOption(house, option, next));
  return (
    <Editor field={field} title={inWords(option.name)} path={["house", option.name]} value={value} onChange={change} />
  );
}

/** A rule names an option as the command does, and here its control has a title. */
const withOptionTitles = (text: string, { house }: GameInfo): string =>
  text.replace(/\b[a-z]+[A-Z]\w*/g, (word) => (Object.hasOwn(house, word) ? titleOf({ name: word }) : word));

/** A rule's words, and the options that change it. */
export function RuleText({ book, rule }: { readonly book: RulesInUse; readonly rule: Rule }): JSX.Element {
  const { game, house, setHouse } = book;
  const options = optionsOf(game, rule.id);
  function reset(): void {
    // A flag is back at its default only once nothing turns it on.
    const changed = options.flatMap((option) => [option, ...optionsTurningOn(option, game, house)]);
    const others = changed.reduce((rest, option) => withOption(rest, option, undefined), house);
    setHouse?.(others, "replace");
  }
  return (
    <>
      {rule.text && <p class="lines">{withOptionTitles(rule.text, game)}</p>}
      {options.length > 0 && (
        <FormContext.Provider value={{ problem: book.problem }}>
          <div class="rule-options">
            {options.map((option) => {
              const tie = tieOf({ book, option });
              return (
                <Fragment key={option.name}>
                  <OptionEditor book={book} option={option} />
                  {tie && <p class="small soft option-tie">{tie}</p>}
                </Fragment>
              );
            })}
          </div>
        </FormContext.Provider>
      )}
      {isChanged(book, rule.id) && setHouse && (
        <div class="row spread">
          <strong class="small">You have changed this rule.</strong>
          <button class="button" onClick={reset}>
            Reset {rule.id}
          </button>
        </div>
      )}
    </>
  );
}
