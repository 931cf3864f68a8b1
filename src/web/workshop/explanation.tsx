import type { JSX } from "preact";
import type { Entry } from "virtual:workshop-content";

/** The words of a comment, with its `code` set apart. */
export function Words({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** Each way to use a name. A parameter is explained where it first comes. */
export function Explanation({ entry: { forms } }: { readonly entry: Entry }): JSX.Element {
  const isSaid = ([name, text]: readonly string[], place: number): boolean =>
    forms
      .slice(0, place)
      .some(({ parameters }) => parameters.some((each) => each[0] === name && (each[1] === text || isUsual(name))));
  return (
    <div class="entry-help stack small">
      {forms.map(({ usage, text, parameters }, place) => (
        <div>
          <p>
            <code class="usage">{usage}</code> <Words text={text} />
          </p>
          <ul class="plain-list soft">
            {parameters
              .filter((parameter) => !isSaid(parameter, place))
              .map(([name, words]) => (
                <li>
                  <code>{name}</code> <Words text={words} />
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** These mean the same in every form, however they are worded. */
const isUsual = (name: string | undefined): boolean => name === "label" || name === "about";

export const entryInWords = ({ forms }: Entry): string =>
  forms.map(({ usage, text }) => `${usage}: ${text.replaceAll("`", "")}`).join(" ");
