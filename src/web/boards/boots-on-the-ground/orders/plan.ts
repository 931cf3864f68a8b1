/** From what the player has pointed at and picked, to the order that it comes to and all that the game can say of it. */
import { signal } from "@preact/signals";
import { sameJson } from "../../../../engine/definition/json.js";
import type { Point } from "../../../../engine/definition/picture.js";
import { isShot, PACE_OF, VERBS_FOR, writeOrder } from "../../../../games/boots-on-the-ground/client.js";
import type {
  BattleView,
  Order,
  OrderContext,
  PlaceContext,
  Preview,
  Verb,
} from "../../../../games/boots-on-the-ground/client.js";
import { useQuery } from "../../../worker/use-query.js";
import type { BoardProps, PendingQuestion, Query } from "../../board.js";

/** A question on the map. */
export interface MapQuestion extends Pick<BoardProps, "answer" | "hints"> {
  readonly view: BattleView;
  readonly pending: PendingQuestion;
}

export const orderContextOf = ({ question, context }: PendingQuestion): OrderContext | undefined =>
  question in VERBS_FOR ? (context as unknown as OrderContext) : undefined;

export const placeContextOf = ({ question, context }: PendingQuestion): PlaceContext | undefined =>
  question === "place" ? (context as unknown as PlaceContext) : undefined;

/** The orders on offer, in the order of the options. */
export const ordersIn = ({ data }: PendingQuestion): readonly Order[] => data as unknown as readonly Order[];

export const suggestionIn = (pending: PendingQuestion): Order =>
  ordersIn(pending)[pending.options.indexOf(pending.default)]!;

/** With nothing in it, the suggested order stands. */
export interface Intent {
  readonly verb?: Verb;
  readonly at?: Point;
  /** The unit at that place. */
  readonly target?: string;
  /** The unit has been tapped, and has not yet been told where. */
  readonly isPickedUp?: boolean;
}

const NO_INTENT: Intent = {};

/** The map and the dock share it. It lasts as long as the question does. */
const latest = signal<{ readonly pending?: PendingQuestion; readonly intent: Intent }>({ intent: NO_INTENT });

export function intentIn({ pending }: Pick<MapQuestion, "pending">): [Intent, (intent: Intent) => void] {
  const { value } = latest;
  return [value.pending === pending ? value.intent : NO_INTENT, (intent) => (latest.value = { pending, intent })];
}

const takesName = (verb: Verb): boolean => verb === "board" || verb === "assault";
export const takesAim = (verb: Verb): boolean => verb in PACE_OF || verb === "face" || isShot(verb) || takesName(verb);

/** None while it still lacks a place or a target. */
function aimed(verb: Verb, { at, target }: Pick<Order, "at" | "target">): Order[] {
  if (!takesAim(verb)) return [{ verb }];
  if (target !== undefined && (takesName(verb) || isShot(verb))) return [{ verb, target }];
  return at && !takesName(verb) ? [{ verb, at }] : [];
}

/** What a bare tap may mean, the likeliest first: to get aboard, the least hurried pace that gets there, or to fire. */
function verbsForTap({ question, verbs }: OrderContext): Verb[] {
  if (question === "assault") return ["assault"];
  const paces = verbs.filter((verb) => verb in PACE_OF);
  const upright = paces.filter((verb) => verb !== "crawl");
  const boarding = verbs.filter((verb) => verb === "board");
  return [...boarding, ...(upright.length > 0 ? upright : paces), ...verbs.filter(isShot).slice(0, 1)];
}

/** Whether a tap on the map can mean anything. */
export const canPoint = (context: OrderContext): boolean => verbsForTap(context).length > 0;

function ordersMeant(context: OrderContext, suggested: Order, intent: Intent): Order[] {
  const hasAim = intent.at !== undefined || intent.target !== undefined;
  if (intent.isPickedUp) return [];
  if (intent.verb) return aimed(intent.verb, hasAim ? intent : suggested);
  return hasAim ? verbsForTap(context).flatMap((verb) => aimed(verb, intent)) : [suggested];
}

/** An order that has not been given yet. */
export interface Plan {
  readonly order: Order;
  /** Its option, whether or not that is on offer. */
  readonly option: string;
  /** While a finger moves, it is of the order a moment before. */
  readonly preview: Preview | undefined;
  readonly isRefused: boolean;
  give(): void;
}

export function usePlan(query: Query, asked: MapQuestion | undefined): Plan | undefined {
  const context = asked && orderContextOf(asked.pending);
  const orders = context ? ordersMeant(context, suggestionIn(asked.pending), intentIn(asked)[0]) : [];
  const request = orders.length > 0 ? { unit: context!.unit, question: context!.question, orders } : undefined;
  const { reply, isCurrent } = useQuery<Preview>(query, "preview", request);
  if (!asked || !request) return undefined;
  const preview = reply?.unit === request.unit && reply.question === request.question ? reply : undefined;
  // Only the rules can say which of several orders a tap means.
  const isSettled = isCurrent || orders.length === 1;
  const order = (orders.length > 1 && preview?.order) || orders[0]!;
  const give = (given: Order): void => asked.answer(writeOrder(given));
  return {
    order,
    preview,
    option: writeOrder(order),
    isRefused: preview?.refusal !== undefined && sameJson(preview.order, order),
    give() {
      if (isSettled) return give(order);
      // Where the query is refused, the order stays on show, to be given again.
      query<Preview>("preview", request).then(
        (found) => give(found.order),
        () => undefined,
      );
    },
  };
}
