import type { Option } from "../engine/definition/table.js";
import type { PendingQuestion } from "./pending.js";
import { isAction, type GameEvent, type SessionLogEntry } from "./snapshot.js";

type Asked = Pick<PendingQuestion, "side" | "question" | "who">;

/** Equal for one question about the same someone. */
export const keyOfQuestion = ({ side, question, who }: Asked): string => JSON.stringify([side, question, who]);

/** Running totals of a game's events and log, so that no move has to read them all. An undo needs a new one. */
export class HistoryIndex {
  actions = 0;
  /** How many lines each side alone may read. */
  readonly secretLines = new Map<string, number>();
  /** The sides that have a secret die, answer or correction. */
  readonly secretKeepers = new Set<string>();
  /** What a person last answered, by `keyOfQuestion`. */
  readonly lastAnswers = new Map<string, Option>();
  private eventsRead = 0;
  private linesRead = 0;

  /** Reads what has been added since the last call. */
  catchUp(events: readonly GameEvent[], log: readonly SessionLogEntry[]): this {
    for (; this.eventsRead < events.length; this.eventsRead++) {
      const event = events[this.eventsRead]!;
      if (isAction(event)) this.actions++;
      if ("secret" in event && event.secret !== undefined) this.secretKeepers.add(event.secret);
      if (event.kind === "answer" && event.by === "player") this.lastAnswers.set(keyOfQuestion(event), event.answer);
    }
    for (; this.linesRead < log.length; this.linesRead++) {
      const { secret } = log[this.linesRead]!;
      if (secret !== undefined) this.secretLines.set(secret, (this.secretLines.get(secret) ?? 0) + 1);
    }
    return this;
  }
}
