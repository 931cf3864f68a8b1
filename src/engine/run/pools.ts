import type { Fold } from "../definition/table.js";

/** Reads some rolled pools face by face. Each pool is how many of its dice show each face, from index 1. */
export function foldFaces<State>({ sides, from, start, next }: Fold<State>, rolled: readonly Int32Array[]): State {
  const counts = rolled.map(() => 0);
  let state = start;
  for (let index = 0; index < sides; index++) {
    const face = from === "lowest" ? index + 1 : sides - index;
    for (let pool = 0; pool < rolled.length; pool++) counts[pool] = rolled[pool]![face]!;
    state = next(state, face, counts);
  }
  return state;
}

/** Some faces that give these tallies. */
export function exampleFaces(
  count: number,
  sides: number,
  classes: readonly (readonly number[])[],
  tallies: readonly number[],
): number[] {
  const faces = tallies.flatMap((shown, at) =>
    new Array<number>(shown).fill(classes[at]!.find((face) => face >= 1 && face <= sides)!),
  );
  let uncounted = 1;
  while (uncounted < sides && classes.some((members) => members.includes(uncounted))) uncounted++;
  return [...faces, ...new Array<number>(count - faces.length).fill(uncounted)];
}
