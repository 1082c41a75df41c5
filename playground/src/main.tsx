import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/ui.css";
import { App, Page } from "./shell/App";

const root = document.getElementById("app");
// Only `camarade serve --study` serves the page at these two addresses.
const isStudy = /\/(study|researcher)$/.test(location.pathname);
if (root) render(isStudy ? <Page load={() => import("./pages/study")} /> : <App />, root);
