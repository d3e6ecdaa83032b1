// The open leads, with the text of each tier that has been reached. Between fights they take the map's place.
import { byId, html } from "./dom.js";

/** @import { Frame, Lead } from "./types.js" */

/** @param {Frame} frame */
export function drawLeads(frame) {
  const pane = byId("leads");
  const scrolled = pane.scrollTop;
  pane.replaceChildren();
  for (const lead of frame.leads ?? []) drawLead(html(pane, "article"), lead);
  pane.hidden = !frame.leads;
  document.body.classList.toggle("investigating", Boolean(frame.leads) && !frame.keepsMap);
  pane.scrollTop = scrolled;
}

/**
 * @param {HTMLElement} card
 * @param {Lead} lead
 */
function drawLead(card, lead) {
  html(card, "h3", "", lead.title);
  const check = html(card, "p", "check", lead.skills);
  for (const tier of lead.tiers) {
    html(check, "span", tier.reached ? "reached" : "", `${tier.reached ? "✓" : ""}${tier.difficulty}`);
    if (!tier.text) continue;
    const found = html(card, "p", "found");
    html(found, "b", "", String(tier.difficulty));
    html(found, "span", "", tier.text.join("\n"));
  }
}
