/** All that a game's rules need of the engine. */
export { z } from "zod";
export { forbid, SandtableError, unknownName } from "./errors.js";
export { defineGame, type Game } from "./game.js";
export { defineHouse, type HouseOption } from "./house.js";
export { valueAt, type Json } from "./json.js";
export { checkLimit } from "./limits.js";
export { readDice, type Dice } from "./notation/dice.js";
export { DICE_READINGS } from "./notation/rules.js";
export type { Drawing, Paint, Panel, Point, Shape } from "./picture.js";
export { defineCheck, defineFight, defineSubstep, REFEREE } from "./procedure.js";
export type { Deployment, SetupSecrets } from "./procedure.js";
export type { Example, NamedPolicy, Preparation, Question, QuestionInfo, Random, Rule } from "./procedure.js";
export type { Ask, DiceRoll, Option, Refusal, SecretPick, Substep, Table } from "./table.js";
export { counted, listed, numberNamesakes, signed } from "./wording.js";
