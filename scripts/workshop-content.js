// What the Workshop shows of the docs and of the library's comments. It is read as the app is built, so that neither
// has a second copy. `src/web/workshop/content.d.ts` has its types.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const ts = createRequire(import.meta.url)("typescript");
const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");

const DEFINITIONS = "src/engine/definition";
const COMMENT_LINE = /(?=\S).{1,76}(?=\s|$)|\S+/g;

const withoutMarkup = (text) =>
  text
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();

/** A recipe in the file that the cookbook says to paste it into, which then asks only for what it uses. */
function recipeFile(frame, { id, title, summary, code }) {
  const indented = code.trimEnd().replace(/^(?=.)/gm, "  ");
  const body = frame
    .replace(/^ *const recipe = .*/m, () => indented)
    .replace(/id: ".*?", title: ".*?"/, () => `id: "${id}", title: ${JSON.stringify(title)}`);
  const isUsed = (name) => new RegExp(`\\b${name}[.(]`).test(body);
  const comment = summary.match(COMMENT_LINE).map((line) => `// ${line}\n`);
  return (
    comment.join("") + body.replace(/(?<=\(\{ ).*?(?= \}\))/, (names) => names.split(", ").filter(isUsed).join(", "))
  );
}

/** Each recipe of the cookbook, as a whole game. */
export function readRecipes(page = read("docs/cookbook.md")) {
  const partsOf = (text) => /^(?<before>.*?)```js\n(?<code>.*?)```/s.exec(text).groups;
  const frame = partsOf(page).code;
  return page.split(/^## /m).flatMap((chapter) => {
    const [opening, ...recipes] = chapter.split(/^### /m);
    return recipes.map((text) => {
      const [title] = text.split("\n");
      const { before, code } = partsOf(text.slice(title.length));
      const id = title.toLowerCase().match(/\w+/g).join("-");
      const recipe = { id, title, summary: withoutMarkup(before) };
      return { ...recipe, section: opening.split("\n")[0], source: recipeFile(frame, { ...recipe, code }) };
    });
  });
}

const parse = (path) => ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true);
const textOf = (comment) => withoutMarkup(ts.getTextOfJSDocComment(comment) ?? "").replace(/^- /, "");

/** One way to use a name, from a declaration and its comment. What is internal or has no comment gives none. */
function formsOf(name, node) {
  const { comment, tags = [] } = node.jsDoc?.at(-1) ?? {};
  if (!comment || tags.some(({ tagName }) => tagName.text === "internal")) return [];
  const described = tags.filter(ts.isJSDocParameterTag).map((tag) => [tag.name.getText(), textOf(tag.comment)]);
  const taken = node.parameters?.map(
    (each) => each.name.getText() + (each.questionToken || each.initializer ? "?" : ""),
  );
  const names = taken ?? (described.length > 0 ? described.map(([each]) => each) : undefined);
  return [{ usage: names ? `${name}(${names.join(", ")})` : name, text: textOf(comment), parameters: described }];
}

/** Declarations as entries, with those of one name together. */
function entriesOf(declarations) {
  const names = [...new Set(declarations.map(([name]) => name))];
  const forms = (name) => declarations.flatMap(([each, node]) => (each === name ? formsOf(name, node) : []));
  return names.map((name) => ({ name, forms: forms(name) })).filter((entry) => entry.forms.length > 0);
}

/** The members of an interface, and of all that it extends or takes a part of. */
function membersOf(interfaces, name) {
  const declared = interfaces.get(name);
  const inherited = (declared?.heritageClauses?.[0].types ?? []).flatMap((type) => {
    const words = type.getText().match(/\w+/g);
    const members = words.flatMap((word) => membersOf(interfaces, word));
    return words.includes("Pick") ? members.filter(([each]) => words.includes(each)) : members;
  });
  const own = (declared?.members ?? []).map((member) => [member.name.getText(), member]);
  return [...new Map([...own, ...inherited].map((member) => [member[1], member])).values()];
}

/** The functions of the library that a game's rules use, from wherever `src/index.ts` takes them. */
function libraryFunctions() {
  const exported = parse("src/index.ts").statements.filter(ts.isExportDeclaration);
  return exported.flatMap(({ exportClause, moduleSpecifier }) => {
    const names = exportClause.elements.map(({ name }) => name.text).filter((name) => /^(define|forbid)/.test(name));
    if (names.length === 0) return [];
    return parse(`src/${moduleSpecifier.text.replace(/\.js$/, ".ts")}`)
      .statements.map((node) => [(node.name ?? node.declarationList?.declarations[0].name)?.getText(), node])
      .filter(([name]) => names.includes(name));
  });
}

/** The table's calls, the library's functions, and the fields of the objects that they take. */
export function readReference() {
  const files = readdirSync(at(DEFINITIONS)).filter((file) => !file.endsWith(".test.ts"));
  const declared = files.flatMap((file) =>
    parse(`${DEFINITIONS}/${file}`).statements.filter(ts.isInterfaceDeclaration),
  );
  const interfaces = new Map(declared.map((node) => [node.name.text, node]));
  const entries = (name) => entriesOf(membersOf(interfaces, name));
  return {
    table: entries("Table"),
    library: entriesOf(libraryFunctions()),
    fields: {
      defineGame: entries("GameDefinition"),
      defineCheck: entries("CheckDefinition"),
      defineFight: entries("FightDefinition"),
      defineHouse: entries("HouseDeclaration"),
      choose: entries("Ask"),
      together: entries("SecretPick"),
      fold: entries("AnyFold"),
    },
  };
}

const MODULE = "virtual:workshop-content";

export const workshopContent = {
  name: "workshop-content",
  resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
  load: {
    filter: { id: new RegExp(`${MODULE}$`) },
    handler: () =>
      `export const RECIPES = ${JSON.stringify(readRecipes())};\nexport const REFERENCE = ${JSON.stringify(readReference())};`,
  },
};
