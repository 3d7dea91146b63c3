// The one pop-up menu, for right clicks and for the bar's buttons.
import { byId, html, showAt } from "./dom.js";

export function closeMenu() {
  byId("menu").hidden = true;
}

/** Each item has a `label` and `run`, and perhaps a `key` to show beside it, or `disabled`. */
export function openMenu(items, x, y) {
  const buttons = items.map(({ label, key = "", run, disabled = false }) => {
    const onclick = () => {
      closeMenu();
      run();
    };
    return html("button", { role: "menuitem", disabled, onclick }, html("span", {}, label), html("kbd", {}, key));
  });
  byId("menu").replaceChildren(...buttons);
  showAt(byId("menu"), x, y);
}

addEventListener("pointerdown", (event) => event.target.closest("#menu") || closeMenu());
