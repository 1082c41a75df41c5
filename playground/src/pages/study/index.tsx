import { useEffect } from "preact/hooks";
import { Await, Notices } from "../../ui";
import { type About, call, useIsCutOff } from "./api";
import { Participant } from "./Participant";
import { Researcher } from "./Researcher";
import "./study.css";

/** The whole site, when `camarade serve --study` serves it. */
export default function Study() {
  const isCutOff = useIsCutOff();
  // A personal link that is pasted over this page differs from it only after the `#`.
  useEffect(() => {
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  return (
    <div class="study">
      {location.pathname.endsWith("/researcher") ? (
        <Researcher />
      ) : (
        <Await load={() => call<About>("study")} label="One moment…">
          {(about) => <Participant about={about} />}
        </Await>
      )}
      {isCutOff && (
        <p class="study-cut-off panel paper" role="alert">
          The server cannot be reached. Please keep this page open: it is trying again.
        </p>
      )}
      <Notices />
    </div>
  );
}
