// Makes the page's text follow the reader's switches. The build has written every version of it.
import { build } from "../start/site.js";

const defaults = new WeakMap();
const shown = new WeakMap();

/** Each version names every setting that it needs. One that is not given has its default. */
function fits(version, settings, unset) {
  return version.dataset.when.split(" ").every((condition) => {
    const [name, setting] = condition.split("=");
    return (settings[name] ?? unset[name]) === setting;
  });
}

let latest = {};

/** With no settings, text that has just been added follows those last given. */
export function showSwitches(settings = latest) {
  latest = settings;
  for (const holder of document.querySelectorAll("[data-follows]")) {
    const [text, ...versions] = holder.children;
    const version = versions.find((each) => fits(each, settings, build.switches));
    if (version === shown.get(holder)) continue;
    if (!defaults.has(holder)) defaults.set(holder, text.innerHTML);
    text.innerHTML = version?.innerHTML ?? defaults.get(holder);
    shown.set(holder, version);
  }
}

export function linkedSwitches(query) {
  const linked = query
    .map(([name, setting]) => [
      name.toLowerCase().split("ruling.")[1],
      setting.toLowerCase().match(/\w*/)[0],
    ])
    .filter(([name]) => name);
  return Object.fromEntries(linked);
}
