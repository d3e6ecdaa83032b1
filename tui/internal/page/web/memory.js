// Remembers a reader's choices: in the browser's storage or, where that is refused, in the address.

/** @typedef {"theme" | "lang" | `combo-${string}` | `rolls-${string}`} Preference the last two end with a PC's name */

/** @param {Preference} name */
export function recall(name) {
  const inAddress = new URLSearchParams(location.search).get(name);
  try {
    return inAddress ?? localStorage.getItem(`engage-${name}`);
  } catch {
    return inAddress;
  }
}

/**
 * @param {Preference} name
 * @param {string} value
 */
export function remember(name, value) {
  const address = new URL(location.href);
  try {
    localStorage.setItem(`engage-${name}`, value);
    address.searchParams.delete(name);
  } catch {
    address.searchParams.set(name, value);
  }
  rewriteAddress(address.href);
}

/** @param {string} address which takes the place of this one in the history, if the browser lets it */
export function rewriteAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed preview refuses to change the address, as does Safari after many changes. The page still works.
  }
}
