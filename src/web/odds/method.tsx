import type { JSX } from "preact";
import type { OddsReply, OddsRequest } from "../../host/jobs/odds.js";

const MORE_RUNS = 10;

interface MethodProps {
  readonly found: OddsReply;
  /** Which of several an estimate is. */
  readonly whose?: string;
  readonly canTryHarder: boolean;
  /** `undefined` while the work goes on. */
  readonly onChange: ((effort: Pick<OddsRequest, "runs" | "isPatient">) => void) | undefined;
}

/** Whether odds are exact and, if they are not, the ways to do better. */
export function Method({ found, whose, canTryHarder, onChange }: MethodProps): JSX.Element {
  if (found.method !== "estimated") {
    return (
      <p class="small method">
        {found.method === "exact" ? "These odds are exact." : `Iterated to within ${found.tolerance}.`}
      </p>
    );
  }
  return (
    <div class="notice stack method">
      <p class="small">
        <strong>{whose === undefined ? "An estimate" : `${whose} is an estimate`}</strong> from{" "}
        {found.runs.toLocaleString("en")} simulated runs, since exact odds are{" "}
        {canTryHarder || !onChange ? "not quickly had" : "out of reach"}. The {whose === undefined ? "table" : "CSV"}{" "}
        gives 95% intervals.
      </p>
      {onChange && (
        <div class="row">
          <button class="button" onClick={() => onChange({ runs: found.runs * MORE_RUNS, isPatient: false })}>
            More runs
          </button>
          {canTryHarder && (
            <button class="button" onClick={() => onChange({ isPatient: true })}>
              Try for exact
            </button>
          )}
        </div>
      )}
    </div>
  );
}
