/** Makes what a game gives unable to fetch anything, or to lead anywhere, wherever it is shown. */

const COLOUR = /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?(lab|lch))\([\da-z\s.,%/+-]*\)|var\(--[\w-]+\))$/i;

/** A paint can also be a `url()`, which a browser would fetch. */
export const plainColour = (paint: unknown): string | undefined =>
  typeof paint === "string" && COLOUR.test(paint) ? paint : undefined;

/** Markdown with no markup of HTML, no link and no image. Our own reports have none, so their look is unchanged. */
export function inertMarkdown(text: string): string {
  return (
    text
      .replace(/\\?</g, "&#60;")
      .replace(/\\[\s\S]|[[\]]/g, (mark) => (mark.length === 1 ? `\\${mark}` : mark))
      // Readers make a link of any bare address, even one that is spelt with escapes. A word joiner is unseen.
      .replace(/&#?\w+;/g, (entity) =>
        ["&#38;", "&#60;", "&#62;"].includes(entity) ? entity : `&#38;${entity.slice(1)}`,
      )
      .replace(/:(?=\\?\/)|www(?=\\?\.)|@/gi, "$&\u2060")
  );
}

const SHELL_WORD = String.raw`(?:[\p{L}\p{N}_@%+=:,./-]|'[^'\p{Cc}]*'|\\')+`;
const ROLL = new RegExp(`^sandtable roll(?: ${SHELL_WORD})+$`, "u");

/** Whether a command that is shown to be copied is one `sandtable roll`, which loads nothing. */
export const isPlainRoll = (command: string): boolean =>
  ROLL.test(command) && !/--load/.test(command.replace(/['\\]/g, ""));
