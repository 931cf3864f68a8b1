/** The second phase of a round: attributes are picked in secret, and each team's pool is gathered. */
import { counted, listed, type SecretPick } from "../../../engine/index.js";
import { ATTRIBUTE_NAMES, diceIn, diceOf, withDice, type Attribute } from "../data/attributes.js";
import { HOUSE } from "../data/house.js";
import { isFighting } from "../data/teams.js";
import type { BySide, Fighter, Side, SideOrNone, State, Team } from "../data/teams.js";
import type { Situations, Table } from "./events.js";
import type { Member, Scene } from "./roster.js";
import { describeAttempts } from "./story.js";
import { canAttack, missRound } from "./stun.js";

/** What a team brings to the roll. */
export interface Pool {
  readonly dice: number;
  readonly bonuses: number;
}

/** The attribute that each member of a team rolls; nothing for one who picked none. */
export type Picks = readonly (Attribute | null)[];

export interface Attack {
  readonly gnomePicks: Picks;
  readonly pools: BySide<Pool>;
}

function attributeQuestion(
  side: Side,
  fighter: Fighter,
  { name, opensWith }: Member,
  isFirstRound = false,
): SecretPick<Attribute> {
  return {
    side,
    id: "attribute",
    who: name,
    options: withDice(fighter),
    situation: (isFirstRound && opensWith ? { opensWith, ...fighter } : fighter) satisfies Situations["attribute"],
    prompt: () => `Which attribute does ${name} roll?`,
    label: (attribute) => `${ATTRIBUTE_NAMES[attribute]} (${counted(fighter[attribute], "die", "dice")})`,
  };
}

/** CL-4 and CL-5. */
function pickInSecret(table: Table, { gnomes, monsters, firstRound }: State, { roster }: Scene): BySide<Picks> {
  const monstersPick = !table.house(HOUSE.monstersRollWholePool);
  const questions: SecretPick<Attribute>[] = [];
  const ask = (side: Side, team: Team, members: readonly Member[]): void => {
    for (let place = 0; place < team.length; place++) {
      if (canAttack(team[place]!)) questions.push(attributeQuestion(side, team[place]!, members[place]!, firstRound));
    }
  };
  ask("gnomes", gnomes, roster.gnomes);
  if (monstersPick) ask("monsters", monsters, roster.monsters);
  const revealed = table.together(questions);
  let next = 0;
  const pickOf = (fighter: Fighter): Attribute | null => (canAttack(fighter) ? revealed[next++]! : null);
  return { gnomes: gnomes.map(pickOf), monsters: monstersPick ? monsters.map(pickOf) : [] };
}

const allowedGear = ({ gear }: Member, { refused }: Fighter): readonly string[] =>
  refused ? gear.filter((_, piece) => !refused.includes(piece)) : gear;

/** CL-4 and CL-6: everything that a team rolls, and every +1 that it has. */
function gatherPool(table: Table, team: Team, members: readonly Member[], picks: Picks, hasAdvantage: boolean): Pool {
  let dice = 0;
  let bonuses = hasAdvantage ? 1 : 0;
  for (let place = 0; place < team.length; place++) {
    const fighter = team[place]!;
    if (!isFighting(fighter)) continue;
    const member = members[place]!;
    if (fighter.stunned) {
      missRound(table, member.name, fighter.stunned);
      continue;
    }
    const pick = picks[place];
    const rolled = pick ? diceIn(fighter, pick) : diceOf(fighter);
    const gear = allowedGear(member, fighter);
    table.note(
      pick ? "CL-4" : "CL-5",
      () => {
        const attack = pick ? `picks ${ATTRIBUTE_NAMES[pick]}` : "rolls every attribute";
        const help = gear.length > 0 ? `, with +1 ${gear.length > 1 ? "each " : ""}for ${listed(gear)}` : "";
        return `${member.name} ${attack}: ${counted(rolled, "die", "dice")}${help}.`;
      },
      () => ({ kind: "pick", who: member.name, attributes: pick ? [pick] : withDice(fighter), dice: rolled, gear }),
    );
    dice += rolled;
    bonuses += gear.length;
  }
  return { dice, bonuses };
}

export function declareAttack(table: Table, state: State, scene: Scene, advantage: SideOrNone): Attack {
  const { roster } = scene;
  const picks = pickInSecret(table, state, scene);
  const pools = {
    gnomes: gatherPool(table, state.gnomes, roster.gnomes, picks.gnomes, advantage === "gnomes"),
    monsters: gatherPool(table, state.monsters, roster.monsters, picks.monsters, advantage === "monsters"),
  };
  describeAttempts(table, roster.gnomes, picks.gnomes);
  return { gnomePicks: picks.gnomes, pools };
}
