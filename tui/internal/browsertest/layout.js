// Finds what makes a page hard to read or to tap. See CheckLayout.

/** @param {string} colour as the browser computes it */
const channelsOf = (colour) => (colour.match(/[\d.]+/g) ?? []).map((n) => Number(n) / (colour.startsWith("rgb") ? 255 : 1));

/** @param {string} colour */
const luminanceOf = (colour) => {
  const [r, g, b] = channelsOf(colour).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
};

/**
 * Returns the contrast of an element's text with the nearest opaque background, or 0 if the text is translucent.
 * @param {Element} element
 */
const contrastOf = (element) => {
  const ink = getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"];
  for (let under = /** @type {Element | null} */ (element); under; under = under.parentElement) {
    const plate = under.matches(".blow") && under.querySelector("rect");
    const backgroundColor = plate ? getComputedStyle(plate).fill : getComputedStyle(under).backgroundColor;
    if (getComputedStyle(under).opacity !== "1") return 0;
    if (channelsOf(backgroundColor).length > 3) continue;
    const [darker, lighter] = [luminanceOf(ink), luminanceOf(backgroundColor)].sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
  }
  return 0;
};

/** @param {Element} element */
const whollyInView = (element) => {
  const box = element.getBoundingClientRect();
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (outer !== document.body && getComputedStyle(outer).overflow === "visible") continue;
    const edge = outer.getBoundingClientRect();
    if (Math.max(edge.top - box.top, box.bottom - edge.bottom, edge.left - box.left, box.right - edge.right) > 1) return false;
  }
  return box.width > 0 && box.height > 0;
};

/** @param {string[]} inView */
export const layoutFaults = (inView) => {
  const faults = [];
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push(`the page is ${scrollWidth}x${scrollHeight}`);
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.matches("option, :disabled, :disabled *")) continue;
    const name = `${element.tagName}#${element.id} "${element.textContent?.slice(0, 30)}"`;
    const { width, height } = element.getBoundingClientRect();
    if (element.matches("button, select, input") && Math.min(width, height) < 43.9) faults.push(`${name} is ${width}x${height}`);
    if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) continue;
    const zoom = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * zoom;
    if (size < 11.9) faults.push(`${name} is ${size} px`);
    if (contrastOf(element) < 4.5) faults.push(`${name} has a contrast of ${contrastOf(element)}`);
  }
  for (const selector of inView) {
    const element = document.querySelector(selector);
    if (!element || !whollyInView(element)) faults.push(`${selector} is not wholly in view`);
  }
  return faults.slice(0, 10);
};
