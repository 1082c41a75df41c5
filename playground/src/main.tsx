import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/ui.css";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
