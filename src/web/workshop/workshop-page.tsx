import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { inWords } from "../../formats/wording/labels.js";
import { withField } from "../form/values.js";
import { warmUp } from "../sandbox/compile.js";
import { keyOfProcedure, type Trial } from "../setup/trial.js";
import { storageTrouble } from "../storage/database.js";
import type { OpenSourceDraft } from "../storage/source-drafts.js";
import { announce } from "../ui/announce.js";
import { Heading } from "../ui/heading.js";
import { Labelled } from "../ui/labelled.js";
import { recordForLink } from "../ui/link-values.js";
import { Loaded } from "../ui/loaded.js";
import { goTo, showAddress, type PageProps } from "../ui/route.js";
import type { DescribedGame, ProcedureInfo } from "../worker/catalog.js";
import { Editor } from "./editor.js";
import { OtherTabNotice, RivalNotice } from "./notices.js";
import { linkToDraft, openRoute } from "./opening.js";
import { Results } from "./results.js";
import { FileButtons, Toolbar } from "./toolbar.js";
import { useCompiled } from "./use-compiled.js";
import { useKeeping } from "./use-keeping.js";
import { useStanding } from "./use-standing.js";
import "./workshop.css";

interface PickerProps {
  readonly game: DescribedGame;
  readonly procedure: ProcedureInfo;
  onPick(key: string): void;
}

function ProcedurePicker({ game, procedure, onPick }: PickerProps): JSX.Element {
  const keys = game.procedures.map(keyOfProcedure);
  const title = `${game.title} · ${inWords(keyOfProcedure(procedure))}`;
  return (
    <div class="stack labelled">
      {keys.length > 1 ? (
        <Labelled title="Procedure">
          <select value={keyOfProcedure(procedure)} onChange={(event) => onPick(event.currentTarget.value)}>
            {keys.map((key) => (
              <option value={key}>{inWords(key)}</option>
            ))}
          </select>
        </Labelled>
      ) : (
        <h2>{title}</h2>
      )}
      {procedure.summary && <p class="small soft">{procedure.summary}</p>}
    </div>
  );
}

function storageInWords(isStarted: boolean, isKept: boolean): string {
  if (storageTrouble.value) return "It is not being stored, so download it.";
  return isKept ? "This version is kept." : isStarted ? "Your typing is stored." : "Change it, and the odds follow.";
}

function Workshop({ open }: { readonly open: OpenSourceDraft }): JSX.Element {
  const { id, source, title, trial = {} } = open.draft.value;
  const isStarted = open.isStarted.value;
  useLayoutEffect(() => void (isStarted && showAddress(linkToDraft(id))), [isStarted, id]);

  const verdict = useCompiled(source);
  const { good, fault: loadFault } = verdict;
  const procedures = good?.game.procedures ?? [];
  const procedure = procedures.find((each) => keyOfProcedure(each) === trial.procedure) ?? procedures[0];
  const key = procedure && keyOfProcedure(procedure);
  useEffect(() => void (good && good.code.title !== title && open.change({ title: good.code.title })), [good]);

  const { isSettled, fault, gist, working, onFinding } = useStanding(source, verdict, procedure);
  const keeping = useKeeping(open, { loaded: good?.code, working, isFaulty: isSettled && !!fault });
  async function keepAndGo(linkFor: (game: string) => string): Promise<void> {
    const code = await keeping.keepNow();
    if (code) goTo(linkFor(code.game));
  }
  async function keepAndSay(): Promise<void> {
    announce((await keeping.keepNow()) ? "This version is kept." : "No version was kept.");
  }

  const input = key === undefined ? undefined : trial.inputs?.[key];
  function changeTrial(changes: Trial): void {
    const now = open.draft.peek().trial;
    const inputs = "input" in changes ? withField(now?.inputs, key!, changes.input) : now?.inputs;
    open.change({ trial: { ...now, inputs, house: changes.house ?? now?.house } });
  }
  const tried = { procedure: key, input: JSON.stringify(input), house: recordForLink(trial.house ?? {}) };
  const tools = { open, keeping, code: good?.code, loads: good !== undefined && loadFault === undefined };
  const isKept = good !== undefined && open.draft.value.version === good.code.version;
  return (
    <div class="page stack workshop" data-shown={gist ? good!.code.version : undefined}>
      <div class="row spread workshop-head">
        <Heading title="Workshop" />
        <Toolbar {...tools} tried={tried} />
      </div>
      <div class="workshop-code">
        <OtherTabNotice open={open} />
        <Editor
          {...{ source, fault }}
          isCurrent={isSettled}
          status={isSettled ? `${gist ?? "It runs"}. ${storageInWords(isStarted, isKept)}` : "Running…"}
          onChange={keeping.type}
          onKeep={keepAndSay}
        />
      </div>
      <FileButtons {...tools} />
      <div class="stack workshop-subject">
        <RivalNotice keeping={keeping} />
        {good && procedure ? (
          <ProcedurePicker
            game={good.game}
            procedure={procedure}
            onPick={(picked) => open.change({ trial: { ...trial, procedure: picked } })}
          />
        ) : (
          <p class="card soft">{fault ? "The odds will be here once the game runs." : "Loading the game…"}</p>
        )}
      </div>
      {procedure && (
        <Results
          key={trial.procedure}
          {...{ procedure, onFinding }}
          trial={{ input, house: trial.house }}
          isOutdated={loadFault !== undefined}
          goTo={keepAndGo}
          onRoll={keeping.keepIfFree}
          onTrial={changeTrial}
        />
      )}
    </div>
  );
}

export function WorkshopPage({ route }: PageProps): JSX.Element {
  useLayoutEffect(() => void warmUp(), []);
  return <Loaded load={() => openRoute(route)}>{(open) => <Workshop open={open} />}</Loaded>;
}
