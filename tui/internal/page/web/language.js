// The live page's language. The server words everything, so a change loads the page again.
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

/** Sets up the menu, and returns false if the page is leaving for the language that was chosen before. */
export function startLanguage() {
  const menu = /** @type {HTMLSelectElement} */ (byId("language"));
  const address = new URL(location.href);
  const chosen = recall("lang");
  const offered = [...menu.options].find((option) => option.value === chosen);
  if (offered && offered.value !== document.documentElement.lang && !address.searchParams.has("lang")) {
    loadIn(offered.value);
    return false;
  }
  menu.value = document.documentElement.lang;
  menu.onchange = () => {
    remember("lang", menu.value);
    loadIn(menu.value);
  };
  return true;
}

/** @param {string} language */
function loadIn(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  address.hash = ""; // With a fragment, the browser might scroll and not reload.
  location.replace(address);
}
