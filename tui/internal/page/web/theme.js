// The page follows the system's light or dark theme until the reader chooses one.
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

export function startTheme() {
  const style = document.documentElement.style;
  const chosen = recall("theme");
  if (chosen === "light" || chosen === "dark") style.colorScheme = chosen;
  byId("theme").onclick = () => {
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
    remember("theme", style.colorScheme);
  };
}
