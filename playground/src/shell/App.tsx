import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { ROUTES, type Route } from "../routes";
import { Await, Notices, Problem, messageOf, notify } from "../ui";
import { useAddress } from "./address";
import "./shell.css";

const HOME = { path: "", title: "", load: () => import("../pages/home") };

export function App() {
  const { path } = useAddress();
  const route = [HOME, ...ROUTES].find((route) => route.path === path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  useEffect(() => {
    document.title = [route ? route.title : "No such page", "Camarade"].filter(Boolean).join(" · ");
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path, route]);

  return (
    <>
      <header class="masthead">
        <button class="button skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <a class="wordmark" href="#/">
          <img src="icon.svg" alt="" width="36" height="36" />
          Camarade
        </a>
        <nav aria-label="Pages">
          {ROUTES.map((link) => (
            <a
              key={link.path}
              href={`#/${link.path}`}
              aria-current={link === route ? "page" : undefined}
            >
              {link.title}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {route ? (
          <Page key={path} load={route.load} />
        ) : (
          <Problem title="There is no such page" detail={`Nothing is at “#/${path}”.`}>
            <a class="button primary" href="#/">
              Go to the first page
            </a>
          </Problem>
        )}
      </main>
      <Notices />
    </>
  );
}

/** Balloons measure their text, so they need the font first. A missing one is no reason to stop. */
const font = () => document.fonts.load('800 1em "Nunito"').catch(() => []);

export function Page({ load }: Pick<Route, "load">) {
  const [error] = useErrorBoundary() as [unknown, unknown];
  useEffect(() => {
    const tell = ({ error }: ErrorEvent) => {
      if (error) notify(`Something went wrong: ${messageOf(error)}`);
    };
    addEventListener("error", tell);
    return () => removeEventListener("error", tell);
  }, []);

  if (error) return <Problem title="This page has stopped" detail={messageOf(error)} />;
  return (
    <Await load={() => Promise.all([load(), font()])}>
      {([{ default: Content }]) => <Content />}
    </Await>
  );
}
