// The page follows the system's light or dark theme until the reader chooses one.
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

export function startTheme() {
  const { dataset } = document.documentElement;
  const chosen = recall("theme");
  if (chosen === "light" || chosen === "dark") dataset.theme = chosen;
  byId("theme").onclick = () => {
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = dark ? "light" : "dark";
    remember("theme", dataset.theme);
  };
}
