/** What a game keeps from a side beyond its lines and its position. None of these answers may depend on a secret. */
import { sameJson, valueAt } from "../../engine/definition/json.js";
import { hidesState, ONLOOKER } from "../../engine/definition/procedure.js";
import { ownerOf } from "../../session/pending.js";
import type { Bookmark, Session } from "../../session/session.js";
import { shownState } from "../../session/snapshot.js";

/** The sides that began with hidden units. How many they have is no secret. */
export function sidesWithHiddenUnits({ procedure, timeline }: Session): string[] {
  const hasSome = (list: unknown, flag: string): boolean => Array.isArray(list) && list.some((unit) => unit[flag]);
  return (procedure.secrets?.inInput ?? [])
    .filter(({ list, hiddenBy }) => hasSome(valueAt(timeline.run.input, list), hiddenBy))
    .map(({ side }) => side);
}

/** Those of them that have a unit hidden still. */
export function sidesStillHiding(session: Session): string[] {
  const { procedure, setup, timeline } = session;
  const state = shownState(timeline.snapshot);
  return sidesWithHiddenUnits(session).filter(
    (side) => state === undefined || (procedure.isStillHiding?.(state, side, setup) ?? true),
  );
}

/** Whether the referee may see more than a side. To say that it does just now could tell of a secret. */
export const mayHide = ({ procedure, timeline }: Session): boolean =>
  hidesState(procedure) || timeline.index.secretKeepers.size + timeline.index.secretLines.size > 0;

/** Whether any move may teach something of a secret, if only that nothing happened. */
export const movesMayReveal = (session: Session): boolean =>
  session.procedure.secrets ? sidesWithHiddenUnits(session).length > 0 : mayHide(session);

/** Whether the game waits for a hidden unit. That it is asked at all could tell where or what it is. */
export function waitsForHiddenUnit(session: Session): boolean {
  const secret = session.pending?.secret;
  return secret !== undefined && sidesWithHiddenUnits(session).includes(secret);
}

/** Whether one secret question has only led to another of the same side's, with nothing for a side to see. */
export function isStillInSecret(session: Session, before: Bookmark, side: string = ONLOOKER): boolean {
  const [was, now] = [before.snapshot.pending, session.pending];
  if (now?.secret === undefined || was?.secret !== now.secret || ownerOf(was) !== ownerOf(now)) return false;
  const sight = session.sightOf(side);
  return sight.lines(before.lines).length === 0 && sameJson(sight.view(before.snapshot), sight.view());
}
