import type { Face } from "../engine/definition/die.js";
import { checkedGoal, usualGoal } from "../engine/best/side-goal.js";
import { SandtableError, unknownName } from "../engine/definition/errors.js";
import { copyJson, type Json } from "../engine/definition/json.js";
import { limitPassed, LIMITS, type LimitName } from "../engine/definition/limits.js";
import { REFEREE, type Procedure } from "../engine/definition/procedure.js";
import type { Option } from "../engine/definition/table.js";
import { checkOptionNames, Run } from "../engine/run/run.js";
import type { Checked, Viewer } from "../engine/run/spelling.js";
import { bestAt, type BestHereOptions, type BestResult } from "../engine/drivers/best.js";
import { hintAt, type Hint, type HintOptions } from "../engine/search/hint.js";
import { badDice } from "../engine/step/faces.js";
import type { Need } from "../engine/step/recording-table.js";
import { playBy, type MoveMaker } from "./advance.js";
import { commitmentTo } from "./commitment.js";
import { correctable, correctableParts, planCorrection, type CorrectablePart } from "./correction.js";
import { describeLost, movesOfStep } from "./held-moves.js";
import { keyOfQuestion } from "./history-index.js";
import { crossedBy } from "./marks.js";
import { type Pending, type PendingQuestion } from "./pending.js";
import { patchedBack, rebuilt, stateVersionOf } from "./restore.js";
import { packingWhenWritten, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save-format.js";
import { checkSeats, type Seats } from "./seats.js";
import { Sight, type Bookmark, type Frame, type SideView } from "./sight.js";
import { isMark, shownState, type GameEvent, type SessionLogEntry } from "./snapshot.js";
import type { Level, Plan, StrongPlay, SavedStrength, Thought } from "./strong-play.js";
import { Timeline } from "./timeline.js";

export type { Bookmark, Frame, SideView };

/** A game in progress. Its own fields and its save are the referee's; `view` and `log` are for a side. */
export class Session<View = unknown, Outcome = unknown, P = unknown> {
  readonly #run: Run;
  readonly #seed: string;
  readonly #strong: StrongPlay;
  readonly #waitsForThoughts: boolean;
  #timeline: Timeline;
  #seats: Seats;

  /** @internal Use `startSession` or `loadSession`. */
  constructor(timeline: Timeline, seed: string, seats: Seats, strong: StrongPlay, waitsForThoughts = false) {
    this.#strong = strong;
    this.#waitsForThoughts = waitsForThoughts;
    this.#run = timeline.run;
    this.#seed = seed;
    this.#timeline = timeline;
    this.#seats = seats;
  }

  /** What is being played. */
  get procedure(): Procedure {
    return this.#run.procedure;
  }

  /** The sides that the procedure lists, if it lists any. */
  get sides(): readonly string[] {
    return this.procedure.sides?.(this.#run.setup) ?? [];
  }

  /** @internal Input that is legal, but probably not meant. */
  get warnings(): readonly string[] {
    return this.#strong.warnings;
  }

  /** @internal */
  get limits(): Run["limits"] {
    return this.#run.limits;
  }

  /** @internal */
  get setup(): unknown {
    return this.#run.setup;
  }

  /** @internal The sides that people play. */
  get people(): readonly string[] {
    return this.#seats.players ?? this.sides;
  }

  /** @internal The name that the log gives a side. */
  sideName(side: string): string {
    return this.#run.sideName(side);
  }

  /** @internal What the game was started with, as its save has it. */
  get asked(): Pick<Save, "input" | "house" | "choose" | "policy" | "limits" | "seed"> & SavedStrength {
    const raised = Object.entries(this.#run.limits).filter(
      ([name, value]) => value !== LIMITS[name as LimitName].default,
    );
    const { input, house, choose } = this.#run.asked;
    return { input, house, choose, ...this.#strong.settings, limits: Object.fromEntries(raised), seed: this.#seed };
  }

  /** @internal For a shared table, which keeps its own record of the game and of what can be undone. */
  get timeline(): Timeline {
    return this.#timeline;
  }

  /** @internal All that has been put into the game, secrets included. */
  get events(): readonly GameEvent[] {
    return this.#timeline.events;
  }

  /** Who plays, and who rolls. */
  get seats(): Seats {
    return this.#seats;
  }

  /** The question or dice that the game is waiting for; `null` once it is over. */
  get pending(): Pending | null {
    return this.#timeline.snapshot.pending;
  }

  /** `null` until the game is over. */
  get outcome(): Outcome | null {
    return (this.#timeline.snapshot.outcome ?? null) as Outcome | null;
  }

  /** What a person answered when this question was last asked about the same someone, if it is on offer again. */
  get lastAnswer(): Option | undefined {
    const { pending } = this;
    return pending?.kind === "question" ? this.lastAnswerTo(pending) : undefined;
  }

  /** @internal */
  lastAnswerTo(question: PendingQuestion): Option | undefined {
    const last = this.#timeline.index.lastAnswers.get(keyOfQuestion(question));
    return question.options.find((option) => option === last);
  }

  #computer(seats = this.#seats): MoveMaker {
    return playBy(seats, this.#strong.answers);
  }

  #reply(reply: MoveMaker["reply"]): void {
    this.#timeline.play({ ...this.#computer(), reply }, true);
    this.thinkOn();
  }

  /** The side that is asked, if a strong policy would answer for it. */
  get #strongSide(): string | undefined {
    const { pending } = this;
    const isMove = pending?.kind === "question" && !pending.ruling;
    return isMove && this.levelOf(pending.side).policy !== "usual" ? pending.side : undefined;
  }

  /**
   * @internal The computer's side that must choose its plan before the game goes on. It does so whoever is asked, since
   * a pause at its own first question could tell people what a hidden unit can see.
   */
  get planning(): string | undefined {
    return this.pending ? this.#strong.unplanned(this.#seats) : undefined;
  }

  /** @internal The computer's side, while the game waits for it to think. */
  get thinking(): string | undefined {
    const side = this.planning ?? this.#strongSide;
    return side === undefined || (this.#seats.players?.includes(side) ?? true) ? undefined : side;
  }

  #thought(): Thought {
    return this.#strong.think(this.#timeline.snapshot, this.#expect("question").side);
  }

  /** @internal Thinks out the plan that is wanted, or else the pending question, and changes nothing. */
  think(): Thought | Plan {
    const { planning } = this;
    return planning === undefined ? this.#thought() : this.#strong.plan(planning);
  }

  /**
   * @internal Makes the move that the computer is thinking about: the thought or, without one, its usual answer or
   * plan. In a hurry it gives the usual answers up to a person's move or, where no person plays, up to the next dice.
   * It is no action of its own, so an undo takes it back with the last.
   */
  moveComputer(thought: Thought | Plan | undefined, isHurried = false): void {
    if (this.thinking === undefined) throw new SandtableError("bad-answer", "It is not the computer's move.");
    const { planning } = this;
    if (planning !== undefined) this.#strong.follow(planning, (thought as Plan | undefined) ?? { plan: 0 });
    else if (thought && "plan" in thought) throw new SandtableError("bad-answer", "The computer has its plan already.");
    else this.#move(thought, isHurried);
    this.thinkOn();
  }

  #move(thought: Thought | undefined, isHurried: boolean): void {
    const isWatched = this.people.length === 0;
    let thinks = !isHurried;
    const thinksAbout = (need: Need): boolean => {
      thinks ||= isWatched && need.kind === "dice";
      return thinks && this.#strong.answers(need);
    };
    this.#timeline.play({ ...playBy(this.#seats, thinksAbout), reply: thought ?? "auto" }, false);
  }

  /** A side with a plan needs no time, and each pause would show its opponent that it had been asked something. */
  get #movesUnasked(): boolean {
    const { thinking } = this;
    if (thinking === undefined) return false;
    return !this.#waitsForThoughts || (this.people.length > 0 && this.#strong.hasPlan(thinking));
  }

  /** @internal Thinks and moves until a person is needed, or a thought that this game waits for. */
  thinkOn(): void {
    const { limits } = this;
    for (let moves = 0; this.#movesUnasked; moves++) {
      if (moves >= limits.steps) throw limitPassed(limits, "steps");
      const { planning } = this;
      if (planning === undefined) this.#move(this.#thought(), false);
      else this.#strong.follow(planning, this.#strong.plan(planning));
    }
  }

  /** @internal How well the computer plays a side. */
  levelOf(side: string): Level {
    return this.#strong.levelOf(side);
  }

  /** @internal Changes that. If the computer was thinking, and now has no need to, it plays on at once. */
  setLevel(side: string, level: Level): void {
    const wasThinking = this.thinking !== undefined;
    this.#strong.setLevel(side, level);
    if (wasThinking && this.#strongSide === undefined) this.#timeline.play(this.#computer(), false);
    this.thinkOn();
  }

  #expect<Kind extends Pending["kind"]>(kind: Kind | undefined): Extract<Pending, { kind: Kind }> {
    const { pending } = this;
    if (pending && pending.kind === (kind ?? pending.kind)) return pending as Extract<Pending, { kind: Kind }>;
    const state = pending ? `is waiting for ${pending.kind === "dice" ? "dice" : "an answer"}` : "is over";
    throw new SandtableError("bad-answer", `The game ${state}.`);
  }

  /**
   * Answers the pending question. An illegal answer is refused, and changes nothing.
   *
   * @param answer - One of the options or, where the question is free, any text.
   */
  answer(answer: Option): void {
    this.#expect("question");
    if (typeof answer !== "string" && typeof answer !== "number") {
      throw new SandtableError("bad-answer", "An answer is one of the options, or text.");
    }
    this.#reply({ kind: "answer", answer });
  }

  /**
   * Answers as last time, and goes on doing so until dice fall, or a question is new, comes round again, or is not the
   * caller's to answer: by default, is another side's.
   *
   * @param isOurs - Whether a question is the caller's to answer.
   */
  repeat(isOurs?: (question: PendingQuestion) => boolean): void {
    const { side } = this.#expect("question");
    if (this.lastAnswer === undefined) {
      throw new SandtableError("bad-answer", "Last time's answer is not on offer. Pick an option.");
    }
    const { events } = this.#timeline;
    const answered = new Set<string>();
    for (let { pending, lastAnswer } = this; pending?.kind === "question"; { pending, lastAnswer } = this) {
      const key = keyOfQuestion(pending);
      if (lastAnswer === undefined || answered.has(key) || !(isOurs?.(pending) ?? pending.side === side)) return;
      answered.add(key);
      const before = events.length;
      this.answer(lastAnswer);
      if (events.slice(before).some(({ kind }) => kind === "dice")) return;
    }
  }

  /**
   * Gives the player's own dice.
   *
   * @param faces - One for each pending die or card, as it reads.
   */
  enterDice(faces: readonly Face[]): void {
    this.#expect("dice");
    if (!Array.isArray(faces)) throw badDice("Give the dice as a list of faces, such as [5, 2].");
    this.#reply({ kind: "dice", faces });
  }

  /** Has the program roll the pending dice, or answer the pending question by the side's policy, thinking if it must. */
  auto(): void {
    this.#expect(undefined);
    this.#reply(this.#strongSide === undefined || this.#waitsForThoughts ? "auto" : this.#thought());
  }

  /** @internal Gives a thought as the answer, where the computer plays only some of a side. */
  answerByThought(thought: Thought): void {
    this.#expect("question");
    this.#reply(thought);
  }

  /**
   * Changes who plays, or who rolls. The computer plays on at once if it now has the move.
   *
   * @param changes - The new `players`, or `ownDice`, or both.
   */
  seat<const Given>(changes: Checked<Partial<Seats>, Given, P>): void {
    const { players = this.#seats.players, ownDice = this.#seats.ownDice } = changes;
    checkSeats({ players, ownDice }, this.#run);
    const { pending } = this;
    const isTheirs = pending?.kind === "dice" ? ownDice : !pending || (players?.includes(pending.side) ?? true);
    if (!isTheirs) this.#timeline.play(this.#computer({ players, ownDice }), true);
    this.#seats = { players, ownDice };
    this.thinkOn();
  }

  /**
   * Adds a line of story to the log.
   *
   * @param text - The line.
   * @param teller - Who tells it.
   */
  narrate(text: string, teller?: string): void {
    this.#timeline.narrate(text, teller);
  }

  /** What `correct` can change, by dotted path, as it stood before the waiting step. */
  get correctable(): Readonly<Record<string, number | boolean | string>> {
    const { state } = this.#timeline.snapshot;
    if (this.procedure.kind === "check" || state === undefined) return {};
    return Object.fromEntries(correctable(this.#run, state, REFEREE));
  }

  /**
   * What `correct` can change, each part with the name that people see.
   *
   * @param side - Lists only what this side can see. By default, everything.
   */
  correctableParts(side: string = REFEREE): CorrectablePart[] {
    this.sightOf(side);
    const { snapshot } = this.#timeline;
    if (this.procedure.kind === "check" || snapshot.state === undefined) return [];
    return correctableParts(this.#run, snapshot, this.pending ? side : REFEREE);
  }

  /**
   * Sets one part of the position, as a referee may. It is set as of the start of the waiting step, which is then
   * played again. The log records it, and any dice or answers that no longer fit.
   *
   * @param path - A key of `correctable`.
   * @param value - Of the same type as the present one.
   */
  correct(path: string, value: number | boolean | string): void {
    this.#timeline.correct(planCorrection(this.#run, this.#timeline.snapshot, path, value), this.#computer());
    this.thinkOn();
  }

  /** @internal The dice and people's answers that `correct` would set aside, in words that every side may read. */
  lostByCorrecting(path: string, value: number | boolean | string): string[] {
    const { snapshot } = this.#timeline;
    const { lost } = planCorrection(this.#run, snapshot, path, value);
    return describeLost(
      this.#run,
      movesOfStep(this.#run, snapshot).filter((_, place) => lost.includes(place)),
    );
  }

  /** @internal Records that one side's player sees the secrets of the referee, or of another side. */
  markLook(viewer: string, at: string = REFEREE): void {
    this.#timeline.mark({ kind: "look", viewer, at });
  }

  /** @internal Draws all later dice, and the computer's mixed choices, from a `secretSeed`. No undo unseals them. */
  seal(seed: string): void {
    this.#timeline.mark({ kind: "seal", seed });
  }

  /** @internal The hash of the seed that the dice were last sealed with. It is public, and is found in the events. */
  get commitment(): string | undefined {
    const seal = this.events.findLast((event) => event.kind === "seal");
    return seal && commitmentTo(seal.seed);
  }

  /** @internal How many times `undo` can be called. */
  get actionCount(): number {
    return this.#timeline.actionCount;
  }

  /** Whether there is an action to take back. */
  get canUndo(): boolean {
    return this.actionCount > 0;
  }

  /**
   * Takes back the last answer, dice, correction or line of story, with all that followed from it. If that crosses a
   * roll or a reveal, the log says so for good.
   */
  undo(): void {
    this.undoTo(this.actionCount - 1);
  }

  /** @internal Undoes until only so many actions stand, and leaves at most one mark. */
  undoTo(actionCount: number): void {
    if (actionCount < 0) throw new SandtableError("unavailable", "There is nothing to undo.");
    let [roll, reveal] = [false, false];
    try {
      while (this.actionCount > actionCount) {
        const after = this.#timeline.snapshot;
        const undone = this.#takeBack();
        for (const mark of undone.filter(isMark)) this.#timeline.mark(mark);
        const crossed = crossedBy(this.#run, this.people, this.#timeline.snapshot, undone, after);
        roll ||= crossed.roll;
        reveal ||= crossed.reveal;
      }
    } finally {
      if (roll || reveal) this.#timeline.mark({ kind: "undo", roll, reveal });
    }
  }

  /** Takes back one action, and gives the events that went with it. */
  #takeBack(): GameEvent[] {
    const timeline = this.#timeline;
    const last = timeline.past.at(-1);
    if (last?.snapshot) return timeline.stepBack(last.snapshot);
    try {
      if (last) return timeline.stepBack(patchedBack(this.#run, timeline.snapshot, last.record![2]));
      // Neither a short game nor an old save has records, so it is played again up to its last action.
      const end = timeline.olderActions.at(-1)!;
      this.#timeline = rebuilt(timeline, this.#seed, end);
      return timeline.events.slice(end);
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      throw new SandtableError("unavailable", `Undo cannot go back past the opening of this save. ${error.message}`);
    }
  }

  /**
   * What one side may know of the game as it stands.
   *
   * @param side - One of `sides`, or `"referee"`.
   */
  view<Side extends string>(side: Viewer<Side, P>): SideView<View, Outcome> {
    return this.sightOf(side).view();
  }

  /** @internal It refuses a side that the game does not have, and is of no use after an undo. */
  sightOf(side: string): Sight<View, Outcome> {
    return new Sight(this.#timeline, side);
  }

  /**
   * The story so far, as one side or `"referee"` may read it.
   *
   * @param side - One of `sides`, or `"referee"`.
   */
  log<Side extends string>(side: Viewer<Side, P>): SessionLogEntry[] {
    return this.sightOf(side).lines();
  }

  /**
   * The part of `log` that the last action added; all of it in a game just started or loaded.
   *
   * @param side - One of `sides`, or `"referee"`.
   */
  news<Side extends string>(side: Viewer<Side, P>): SessionLogEntry[] {
    return this.sightOf(side).lines(this.#timeline.newsFrom);
  }

  /** @internal */
  get bookmark(): Bookmark {
    const { snapshot, events, log } = this.#timeline;
    return { snapshot, events: events.length, lines: log.length };
  }

  /** @internal Each position that a side has been through. Without `since`, they run from the game's start. */
  frames(side: string, since?: Bookmark): Frame<View>[] {
    return this.sightOf(side).frames(since ?? { seed: this.#seed });
  }

  /**
   * @internal A copy of the game after some more answers, to be looked at and thrown away. It waits for every die and
   * for every side, so it gives nothing away. Its log starts here.
   */
  rehearse(answers: readonly Option[] = []): Session<View, Outcome> {
    const timeline = new Timeline(this.#run, this.#timeline.snapshot);
    const copy = new Session<View, Outcome>(timeline, this.#seed, { players: null, ownDice: true }, this.#strong, true);
    for (const answer of answers) copy.answer(answer);
    return copy;
  }

  /** @internal A copy of the game as it stood at a bookmark, to be read and thrown away. */
  asAt({ snapshot, events, lines }: Bookmark): Session<View, Outcome> {
    const timeline = new Timeline(
      this.#run,
      snapshot,
      this.events.slice(0, events),
      this.#timeline.log.slice(0, lines),
    );
    return new Session(timeline, this.#seed, this.#seats, this.#strong, true);
  }

  /**
   * What each option of the pending question is worth, from what its side can see. It is exact wherever `best` is.
   *
   * @param options - The goal, and the rollouts where it must estimate.
   */
  hint<const Given>(options: Checked<HintOptions, Given, P> = {}): Hint {
    const { side, question, who, options: offered, default: usual, picksBefore } = this.#expect("question");
    const asked = { side, question, ...(who !== undefined && { who }), options: offered, default: usual, picksBefore };
    return hintAt(this.#run, this.#timeline.snapshot, asked, {
      ...options,
      goal: options.goal ?? this.#givenGoal(side),
    });
  }

  /** The game's own `goal`, for the side that it belongs to or, where nobody plays strongly, for the only person. */
  #givenGoal(side: string): string | undefined {
    const { goal, side: owner } = this.asked;
    const isAlone = this.people.length === 1 && this.sides.every((each) => this.levelOf(each).policy === "usual");
    return owner === side || (owner === undefined && isAlone) ? goal : undefined;
  }

  /** @internal The text of what a side's hints play for, if anything. A goal that is offered in its place is checked. */
  goalOf(side: string, offered = this.#givenGoal(side)): string | undefined {
    return offered === undefined ? usualGoal(this.#run, side) : checkedGoal(this.#run, side, offered);
  }

  /**
   * What `best` says of this position, from what the side that is asked can see. Its estimate is surer than a hint's.
   *
   * @param options - The goal and its side, by default the game's; and as for `best`.
   */
  best<const Given>(options: Checked<BestHereOptions<Outcome>, Given, P> = {}): BestResult {
    checkOptionNames(options, ["exact", "seed", "runs", "onProgress"]);
    const { input, house, choose, limits, goal, side } = this.asked;
    const settings = { house, choose, policy: this.#run.policies.echo, limits: { ...limits, ...options.limits } };
    const played = options.goal === undefined && options.side === undefined && { goal, side };
    const run = new Run(this.procedure, input, settings);
    return bestAt(run, this.#timeline.snapshot, { ...options, ...played } as BestHereOptions);
  }

  /** @internal Puts one of the fight's `queries` to the position, as a side may know it. */
  query(side: string, name: string, request: unknown): unknown {
    const { procedure, setup } = this.#run;
    const now = shownState(this.#timeline.snapshot);
    if (procedure.kind === "check" || now === undefined)
      throw new SandtableError("unavailable", "There is no position to ask about yet.");
    const known = procedure.queries?.position ?? {};
    if (!Object.hasOwn(known, name)) throw unknownName("query", name, Object.keys(known), { path: "name" });
    const state = side === REFEREE || !procedure.assume ? now : procedure.assume(now, side, setup);
    return known[name]!({ state, side, setup, preparation: this.#run }, request as never) ?? null;
  }

  /** The input fields that take this game's survivors into another. */
  carry(): Readonly<Record<string, unknown>> {
    const { procedure, outcome } = this;
    if (!procedure.carry) throw new SandtableError("unavailable", `${procedure.name} has no force to carry over.`);
    if (outcome === null)
      throw new SandtableError("unavailable", "The game is not over. Finish it, then carry its force.");
    return procedure.carry(outcome, this.#run.input);
  }

  /** The whole game, for `JSON.stringify` and later `loadSession`. */
  save(): Save {
    const { log, events, undoRecords } = this.#timeline;
    const present = this.saveOfPresent();
    const { state, moves, held, told, streams, pending, outcome, citations } = present;
    return packingWhenWritten({
      ...present,
      ...copyJson({ state, moves, ...(held && { held }), told, streams, pending, outcome, citations }),
      log: [...log],
      events: [...events],
      ...(undoRecords.length > 0 && { undo: undoRecords }),
    });
  }

  /** @internal A save with no log and no events, which costs the same late in a game as early. It is no copy. */
  saveOfPresent(): Save {
    const { name, game } = this.procedure;
    const { earlier, snapshot } = this.#timeline;
    const { state = null, moves, held, told, streams, pending, outcome = null, citations, draft } = snapshot;
    return {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      procedure: name,
      ...(game.sourceVersion !== undefined && { gameVersion: game.sourceVersion }),
      ...(game.revision !== undefined && { revision: game.revision }),
      ...this.asked,
      ...this.#strong.savedPlans,
      ...this.#seats,
      stateVersion: stateVersionOf(this.#run),
      ...{ state: state as Json, moves, ...(held && { held }), told, streams, pending, outcome, citations },
      ...(draft !== undefined && { drafted: true }),
      ...(earlier && { earlier }),
      log: [],
      events: [],
    };
  }
}
