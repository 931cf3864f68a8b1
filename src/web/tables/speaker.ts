/** Sends a viewer's lines of talk, in order and once each, even if the page is closed meanwhile. */
import { signal, type ReadonlySignal } from "@preact/signals";
import type { Viewer } from "../../host/shared/protocol.js";
import type { TalkLine } from "../../host/shared/routes.js";
import { freshId } from "../storage/database.js";
import { unsentAt } from "../storage/unsent.js";
import { OutOfTouch } from "./client.js";
import { inTurn } from "./in-turn.js";

export interface UnsentLine {
  readonly id: string;
  readonly text: string;
  /** The number of the last line that had been heard. */
  readonly after: number;
}

export interface Speaker {
  readonly unsent: ReadonlySignal<readonly UnsentLine[]>;
  /** It rejects only if the host refuses the line. */
  say(text: string, after: number): Promise<void>;
  /** Sends what an earlier page left. */
  resume(onRefusal: (refusal: Error) => void): void;
}

/** `insist` asks a route until the host answers, or the page is left. */
export function speakerAt(
  table: string,
  viewer: Viewer,
  insist: <Reply>(route: string, body: unknown) => Promise<Reply>,
): Speaker {
  const kept = unsentAt<UnsentLine>(table, viewer, "talk");
  const left = kept.list();
  const unsent = signal<readonly UnsentLine[]>([...left]);
  const saying = inTurn();

  function forget(line: UnsentLine): void {
    kept.forget(line);
    unsent.value = unsent.peek().filter((each) => each !== line);
  }

  async function send(line: UnsentLine, arrived?: Promise<readonly TalkLine[]>): Promise<void> {
    const { id, text, after } = line;
    const isSame = (said: TalkLine): boolean => said.number > after && said.viewer === viewer && said.text === text;
    try {
      if (!(await arrived)?.some(isSame)) await insist("talk", { id, text });
    } catch (error) {
      if (error instanceof OutOfTouch) return;
      forget(line);
      throw error;
    }
    forget(line);
  }

  return {
    unsent,
    say(text, after) {
      const line = { id: freshId(), text, after };
      kept.keep(line);
      unsent.value = [...unsent.peek(), line];
      return saying(() => send(line));
    },
    resume(onRefusal) {
      if (left.length === 0) return;
      // Only the reply may have been lost, and the host soon forgets a line's id.
      const arrived = insist<TalkLine[]>(`talk?after=${left[0]!.after}`, undefined);
      for (const line of left.splice(0))
        saying(() => send(line, arrived)).catch((cause: Error) =>
          onRefusal(new Error(`Your line “${line.text}” was not sent: ${cause.message}`, { cause })),
        );
    },
  };
}
