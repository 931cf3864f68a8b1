/** What the map shows and does for the question that waits. */
import { useMemo } from "preact/hooks";
import { boxOf, PACE_OF, type Box, type Surroundings } from "../../../../games/boots-on-the-ground/client.js";
import { useQuery } from "../../../worker/use-query.js";
import type { Query } from "../../board.js";
import type { Overlay } from "../map/map-surface.js";
import { Ring } from "../map/marks.js";
import { endOf, placesOf, unitNamed } from "../map/places.js";
import { OrderMarks, TemplateMarks } from "./order-marks.js";
import { orderContextOf, ordersIn, placeContextOf, suggestionIn, usePlan, type MapQuestion } from "./plan.js";
import { pointingOrders, pointingTemplate } from "./pointing.js";

const MARGIN_INCHES = 3;

/** The unit, with all that it could reach or might shoot at. */
function focusOf({ view, pending }: MapQuestion): Box | undefined {
  const [context, placing] = [orderContextOf(pending), placeContextOf(pending)];
  if (placing) return boxOf([placing.aim], placing.within + MARGIN_INCHES);
  const places = placesOf(unitNamed(view, pending.who));
  if (places.length === 0) return undefined;
  if (!context) return boxOf(places, MARGIN_INCHES);
  const moves = ordersIn(pending).flatMap(({ verb, at }) => (at && verb in PACE_OF ? [at] : []));
  if (moves.length > 0) return boxOf([...places, ...moves], 1);
  const suggested = endOf(view, suggestionIn(pending));
  const offered = ordersIn(pending).flatMap(({ target }) => placesOf(unitNamed(view, target)));
  return boxOf([...places, ...(suggested ? [suggested] : offered)], MARGIN_INCHES);
}

export function useQuestionOverlay(query: Query, asked: MapQuestion | undefined): Overlay | undefined {
  const [context, placing] = asked ? [orderContextOf(asked.pending), placeContextOf(asked.pending)] : [];
  const focus = useMemo(() => asked && focusOf(asked), [asked?.pending]);
  const plan = usePlan(query, asked);
  const { reply, isCurrent } = useQuery<Surroundings>(
    query,
    "surroundings",
    context && { unit: context.unit, question: context.question },
  );
  if (!asked) return undefined;
  const surroundings = isCurrent ? reply : undefined;
  const places = placesOf(unitNamed(asked.view, asked.pending.who));
  return {
    focus,
    ...(context ? pointingOrders(asked, context, plan) : placing && pointingTemplate(asked)),
    marks: (pixel) => (
      <>
        {context && <OrderMarks {...{ asked, plan, surroundings, pixel }} />}
        {placing && <TemplateMarks asked={asked} context={placing} pixel={pixel} />}
        <Ring round={places} pixel={pixel} class="is-asked" />
      </>
    ),
  };
}
