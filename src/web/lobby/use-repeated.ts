import { useEffect } from "preact/hooks";

/**
 * Asks at once, and then after each pause for as long as the page is in sight. It starts again when `inputs` change.
 * Nothing is held open, since a browser allows an origin only six connections.
 */
export function useRepeated(ask: (isWanted: () => boolean) => Promise<void>, pause: number, inputs: unknown[]): void {
  useEffect(() => {
    let [isWanted, isAsking] = [true, false];
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function again(): Promise<void> {
      clearTimeout(timer);
      if (isAsking) return;
      isAsking = true;
      await ask(() => isWanted);
      isAsking = false;
      if (isWanted) timer = setTimeout(ifSeen, pause);
    }
    const ifSeen = (): void => void (document.hidden || again());
    document.addEventListener("visibilitychange", ifSeen);
    addEventListener("online", ifSeen);
    void again();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ifSeen);
      removeEventListener("online", ifSeen);
    };
  }, inputs);
}
