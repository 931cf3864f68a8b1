import { quote, faultyRule } from "../definition/errors.js";
import type { Loop } from "../definition/table.js";
import { notJson } from "./interner.js";

/** A copy that shares nothing. A Map or an instance of a class would lose what it is, so it is refused. */
export function copyState<State>(state: State): State {
  if (typeof state !== "object" || state === null) return state;
  if (Array.isArray(state)) return state.map(copyState) as State;
  const prototype: unknown = Object.getPrototypeOf(state);
  if (prototype !== Object.prototype && prototype !== null && Object.getPrototypeOf(prototype) !== null)
    throw notJson(`a ${state.constructor.name}`);
  const copy = { ...state };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyState(copy[key]);
  return copy;
}

export function loopOf<State>(
  count: number,
  start: State,
  next: (state: State, index: number) => State,
  label?: string,
): Loop<State> {
  if (!Number.isInteger(count) || count < 0)
    throw faultyRule(`A rule asked to repeat ${quote(count)} times. The count must be whole, and not negative.`);
  if (typeof next !== "function" || start === undefined)
    throw faultyRule(
      "A repeat takes a count, a first state and a function, as in table.repeat(3, 0, (hits) => hits + 1).",
    );
  return {
    count,
    first: 0,
    start,
    label,
    body: next,
    pass(state, index) {
      const after = next(copyState(state), index);
      if (after === undefined) throw faultyRule("A pass of a repeat returned nothing. Return the next state.");
      return after;
    },
  };
}
