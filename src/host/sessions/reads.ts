import { SandtableError } from "../../engine/definition/errors.js";
import { REFEREE, type Procedure } from "../../engine/definition/procedure.js";
import { nextGame } from "../../formats/carrying.js";
import type { Catalog } from "../../games/catalog.js";
import { afterActionReport } from "../../formats/report.js";
import type { PendingQuestion } from "../../session/pending.js";
import { packSave } from "../../session/save-format.js";
import { secretsOpenedBy } from "../../session/secrets.js";
import type { Session } from "../../session/session.js";
import { checkSeen, checkTurn, rehearsalFor } from "./commands.js";
import { updateFor, type HostedSession } from "./hosted-session.js";
import type { Destination, PlannedAnswer, ReadDetails, ReadKind, ReadReply } from "./messages.js";

type Reader<Kind extends ReadKind> = (details: ReadDetails<Kind>) => ReadReply<Kind> | Promise<ReadReply<Kind>>;

/** Plays on a rehearsal's copy. Each person is answered once at most, so that it never runs on into the next round. */
export function planAnswers(
  copy: Session,
  picks: Readonly<Record<string, string>>,
  isOurs: (question: PendingQuestion) => boolean = () => true,
): PlannedAnswer[] {
  const lines: PlannedAnswer[] = [];
  for (let question = copy.pending; question?.kind === "question" && isOurs(question); question = copy.pending) {
    const { who, options } = question;
    const first = lines[0]?.question ?? question;
    if (question.side !== first.side || question.question !== first.question) break;
    if (lines.some((line) => line.question.who === who)) break;
    const answer = options.find((option) => option === picks[who ?? ""]) ?? question.default;
    lines.push({ question, answer });
    copy.answer(answer);
  }
  return lines;
}

function destinationOf(session: Session, next: Procedure, input: unknown): Destination {
  const { name: procedure, kind } = next;
  try {
    return { procedure, kind, game: nextGame(session, next, input) };
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    return { procedure, kind, refusal: error.message };
  }
}

/** What a seat can be told of a session. */
export function readersFor(
  hosted: HostedSession,
  seat: string,
  catalog: Catalog,
): { [Kind in ReadKind]: Reader<Kind> } {
  const { session } = hosted;
  return {
    update: (options) => updateFor(hosted, seat, options),
    query: ({ name, request }) => session.query(seat, name, request),
    rehearsal({ picks }) {
      checkTurn(session, seat);
      return planAnswers(rehearsalFor(session, seat), picks);
    },
    correctable: () => session.correctableParts(seat),
    lostByCorrecting({ path, value }) {
      checkSeen(session, seat, path);
      return session.lostByCorrecting(path, value);
    },
    opensSecrets: (seats) => secretsOpenedBy(session, seats).length > 0,
    report: () => afterActionReport(session, seat),
    async destinations({ inputs }) {
      const played = session.procedure;
      if (!played.carry || Object.keys(session.carry()).length === 0) return [];
      const others = Object.values((await catalog.game(played.game.id)).procedures).filter((each) => each !== played);
      return [played, ...others].map((next) => destinationOf(session, next, inputs[next.name]));
    },
    save() {
      if (seat !== REFEREE) throw new SandtableError("forbidden", "The save is the referee's.", { path: "seat" });
      const answers = session.events.flatMap((event) => (event.kind === "answer" ? event.answer : []));
      return { save: packSave(session.save()), answers: answers.join() };
    },
  };
}
