export const ATTRIBUTES = ["physical", "mental", "social"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Readonly<Record<Attribute, number>>;

/** The most dice that one attribute may have. */
export const MOST_DICE = 200;

export const ATTRIBUTE_NAMES = { physical: "Physical", mental: "Mental", social: "Social" } as const;

export const diceOf = ({ physical, mental, social }: Attributes): number => physical + mental + social;

export const attributesOf = ({ physical, mental, social }: Attributes): Attributes => ({ physical, mental, social });

/** Every set of attributes, by the sum of 1 for Physical, 2 for Mental and 4 for Social. */
const SETS = Array.from({ length: 8 }, (_, sum) => ATTRIBUTES.filter((_, place) => sum & (1 << place)));

/** The attributes that have dice, in the order Physical, Mental, Social. */
export const withDice = ({ physical, mental, social }: Attributes): readonly Attribute[] =>
  SETS[(physical > 0 ? 1 : 0) + (mental > 0 ? 2 : 0) + (social > 0 ? 4 : 0)]!;

/** Named fields are much quicker than a computed one. */
export const diceIn = ({ physical, mental, social }: Attributes, attribute: Attribute): number =>
  attribute === "physical" ? physical : attribute === "mental" ? mental : social;

/** The earliest, where some are level. */
export function largest({ physical, mental, social }: Attributes): Attribute {
  if (physical >= mental && physical >= social) return "physical";
  return mental >= social ? "mental" : "social";
}

/** `7/7/6`. */
export const shorthand = ({ physical, mental, social }: Attributes): string => `${physical}/${mental}/${social}`;
