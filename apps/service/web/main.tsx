import { render } from "preact";
import { App } from "./shell/app.js";
import { LOGO } from "./shell/logo.js";
import "./styles/page.css";

const icon = document.querySelector("link[rel=icon]") ?? document.head.appendChild(document.createElement("link"));
Object.assign(icon, { rel: "icon", href: LOGO });

const root = document.getElementById("app");
if (root) render(<App />, root);
