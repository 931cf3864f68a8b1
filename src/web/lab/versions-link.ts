import { linkTo, type LinkQuery, type Route } from "../ui/route.js";

/** The Lab's comparison of two kept versions, each given as `GAME@VERSION`. */
export const linkToVersions = (a: string, b: string, settings: LinkQuery = {}): string =>
  linkTo("lab", { a, b, ...settings });

export const asksOfVersions = ({ parts, query }: Route): boolean => parts.length === 0 && query.has("a");
