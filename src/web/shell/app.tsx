import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { CrashNotice } from "../own-games/crash-notice.js";
import { siteList } from "../sandbox/site-games.js";
import { storageTrouble } from "../storage/database.js";
import { Announcer } from "../ui/announce.js";
import { Emblem } from "../ui/emblem.js";
import { Loaded, useLoaded } from "../ui/loaded.js";
import { ProblemPage } from "../ui/problem.js";
import { current, linkTo, type PageProps } from "../ui/route.js";
import { NAVIGATION, PAGES } from "./pages.js";
import { ThemeButton } from "./theme.js";
import { UpdateNotice } from "./update.js";
import "./shell.css";

function Masthead({ route }: PageProps): JSX.Element {
  return (
    <header class="masthead">
      <a class="wordmark" href={linkTo("")} aria-label="Sandtable, home">
        <Emblem of="sandtable" />
        <span>Sandtable</span>
      </a>
      <nav aria-label="Main">
        {NAVIGATION.map(({ page, title }) => (
          <a href={linkTo(page)} aria-current={route.page === page ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}

function OpenPage({ route }: PageProps): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  const load = PAGES.get(route.page);
  if (error) return <ProblemPage error={error} />;
  if (!load) return <ProblemPage error="There is no such page. The link may have been cut short." />;
  return <Loaded load={load}>{(Page) => <Page route={route} />}</Loaded>;
}

function Live(): JSX.Element | null {
  const loaded = useLoaded(() => import("./live-games.js"), []);
  return loaded && "value" in loaded ? <loaded.value.LiveGames /> : null;
}

export function App(): JSX.Element {
  const { route, visit } = current.value;
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (visit === 0) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [visit]);
  return (
    <>
      <Masthead route={route} />
      <main ref={main} tabIndex={-1}>
        {storageTrouble.value && (
          <p class="problem banner" role="alert">
            {storageTrouble.value}
          </p>
        )}
        <UpdateNotice />
        <CrashNotice />
        {siteList.value.live === true && <Live />}
        <OpenPage key={visit} route={route} />
      </main>
      <Announcer />
    </>
  );
}
