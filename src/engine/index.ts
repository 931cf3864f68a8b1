/** All that a game's rules need of the engine. */
export { z } from "zod";
export { defineCampaign, enemyName, entriesIn, fieldsNamed, placesTaken } from "./definition/campaign.js";
export type { CampaignStep, Deploying, Fields, Finished, Force } from "./definition/campaign.js";
export { defineDie, type Deck, type Die, type Face } from "./definition/die.js";
export { forbid, SandtableError, unknownName } from "./definition/errors.js";
export { defineGame, type Game } from "./definition/game.js";
export { fullyListed } from "./definition/listed.js";
export { defineHouse, type HouseOption } from "./definition/house.js";
export { sameJson, valueAt, type Draft, type Json } from "./definition/json.js";
export { checkLimit } from "./definition/limits.js";
export { onceFor } from "./definition/once.js";
export type { Drawing, Paint, Panel, Point, Shape } from "./definition/picture.js";
export { defineCheck, defineFight, defineSubstep, REFEREE } from "./definition/procedure.js";
export type { Deployment, SetupSecrets } from "./definition/procedure.js";
export type {
  Example,
  KnownPosition,
  NamedGoals,
  NamedPolicy,
  Preparation,
  Question,
  QuestionInfo,
  Random,
  Rule,
} from "./definition/procedure.js";
export type {
  About,
  Ask,
  DiceRoll,
  GameTable,
  Player,
  Option,
  Refusal,
  SecretPick,
  Substep,
  Table,
} from "./definition/table.js";
export { counted, listed, numberNamesakes, signed } from "./definition/wording.js";
export { chancesOf, meanOf, type Chances, type Conditions, type EndEarly } from "./odds/chances.js";
