import { byId } from "./dom.js";
import { readStored, writeStored } from "./storage.js";

/** Follows the system until somebody presses the button. */
export function setUpTheme() {
  const [toggle, system] = [byId("theme"), matchMedia("(prefers-color-scheme: dark)")];
  let chosen = readStored("theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    toggle.ariaPressed = `${isDark()}`;
  };
  system.onchange = apply;
  toggle.onclick = () => {
    chosen = isDark() ? "light" : "dark";
    writeStored("theme", chosen);
    apply();
  };
  apply();
}
