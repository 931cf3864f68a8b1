import { expect, test } from "vitest";
import { example } from "../../../../tests/support/boots-on-the-ground.js";
import { streamsOf } from "../../../engine/run/random.js";
import { between, contains } from "./geometry.js";
import { makeMap, stretchesOf, terrainAt } from "./terrain-map.js";

test.each([72, 1000])(
  "on a table %i inches across, points and lines have the terrain that is drawn on top",
  (width) => {
    const { terrain } = example("normandy-bridge");
    const map = makeMap(width, width, "open", terrain);
    const surface = terrain.filter(({ kind }) => kind !== "hill");
    const drawnAt = (point) => surface.findLast(({ outline }) => contains(outline, point))?.kind ?? "open";
    const random = streamsOf("terrain", "dice")(0);
    const spread = (inches) => ((random.below(100_003) + 0.3) / 100_003) * inches;
    const wrong = [];
    for (let tried = 0; tried < 3000; tried++) {
      const [from, reach] = [[spread(76) - 2, spread(52) - 2], [1, 4, 16][tried % 3]];
      const to = [from[0] + spread(reach) - reach / 2, from[1] + spread(reach) - reach / 2];
      const share = spread(1);
      const along = stretchesOf(map, from, to).find((stretch) => stretch.to >= share).terrain;
      if (terrainAt(map, from) !== drawnAt(from) || along !== drawnAt(between(from, to, share))) wrong.push([from, to]);
    }
    expect(wrong).toEqual([]);
  },
);
