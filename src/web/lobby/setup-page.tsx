/** The set-up page, with the way to a table. */
import type { JSX } from "preact";
import { SetupPage, type TableOffer, type TableSetup } from "../play/setup-page.js";
import type { PageProps } from "../ui/route.js";
import { Sheet } from "../ui/sheet.js";
import { gameTitle } from "../worker/catalog.js";
import { TableForm, type TableFormProps } from "./table-form.js";
import { seemsHosted } from "./this-host.js";

/** By default the host starts the game, so that no die is rolled before it has sealed them. */
export function tableOffer(own: Partial<Pick<TableFormProps, "title" | "campaign" | "start">> = {}): TableOffer {
  const sheet = ({ procedure, input, house, policies, hasGoal, written, onClose }: TableSetup): JSX.Element => (
    <Sheet title="Play at a table" onClose={onClose}>
      <TableForm
        {...{ procedure, policies, hasGoal }}
        title={gameTitle(procedure)}
        from={{ procedure: procedure.name, input, house }}
        start={async (options) => ({ procedure: procedure.name, input, options: { house, ...options, ...written } })}
        {...own}
      />
    </Sheet>
  );
  return { isHosted: seemsHosted(), sheet };
}

export function SetupOrTablePage({ route }: PageProps): JSX.Element {
  return <SetupPage route={route} table={tableOffer()} />;
}
