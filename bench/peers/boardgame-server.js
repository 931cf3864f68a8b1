// A boardgame.io server that plays examples/pig.js and keeps its games on disk, with its own FlatFile store.
// node boardgame-server.js WHERE_IT_IS_INSTALLED DATA
import { createRequire } from "node:module";
import { join } from "node:path";

const [installedIn, dir] = process.argv.slice(2);
const { FlatFile, Origins, Server } = createRequire(join(installedIn, "index.js"))("boardgame.io/server");

const pig = {
  name: "pig",
  // Ours keeps all that an undo needs. This spares the peer that work.
  disableUndo: true,
  setup: () => ({ banked: [0, 0], turn: 0 }),
  moves: {
    roll({ G, random, events }) {
      const face = random.D6();
      G.turn = face === 1 ? 0 : G.turn + face;
      if (face === 1) events.endTurn();
    },
    hold({ G, ctx, events }) {
      G.banked[ctx.currentPlayer] += G.turn;
      G.turn = 0;
      events.endTurn();
    },
  },
  endIf: ({ G, ctx }) => (G.banked[ctx.currentPlayer] + G.turn >= 100 ? { winner: ctx.currentPlayer } : undefined),
};

const server = Server({ games: [pig], db: new FlatFile({ dir }), origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
