// Makes the page follow the reader's switches. The build has written every version of the text.

import { build } from "../start/site-url-and-build-info.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { localStore } from "../storage/web-storage.js";
import { CHANGED_SWITCHES, hideAnswersBuiltUnder } from "./hide-stale-answers.js";

/** The widget that sets a switch is named with this, and then the switch's name. */
export const SWITCH_PREFIX = "switch-";

/** On a site with play, a switch is a widget. On any other, it is plain radio buttons. */
const SWITCH_CONTROLS = `[data-widget^=${SWITCH_PREFIX}], .widget[data-switch]`;

const builtTexts = new WeakMap();
const shownVersions = new WeakMap();
let currentSettings = {};
let hiddenFor;

export const defaultOf = (name) => build.switches[name][0];

/** Return [switch, setting] pairs as an object. Pairs that name no real setting are left out. */
export function switchesIn(pairs) {
  const isReal = ([name, setting]) =>
    Object.hasOwn(build.switches, name) && build.switches[name].includes(setting);
  return Object.fromEntries(pairs.filter(isReal));
}

/** Return the names of the switches that these settings move from their defaults. */
function changedIn(settings) {
  const real = switchesIn(Object.entries(settings));
  return Object.keys(real).filter((name) => real[name] !== defaultOf(name));
}

/** Whether a version of some text is for the current settings. It names each one that it needs. */
function isCurrent(version) {
  return version.dataset.when.split(" ").every((condition) => {
    const [name, setting] = condition.split("=");
    return (currentSettings[name] ?? defaultOf(name)) === setting;
  });
}

/** Show the current version of each text that follows a switch. */
export function updateSwitchedText() {
  for (const holder of document.querySelectorAll("[data-follows]")) {
    const [text, ...versions] = holder.children;
    const version = versions.find(isCurrent);
    if (version === shownVersions.get(holder)) continue;
    if (!builtTexts.has(holder)) builtTexts.set(holder, text.innerHTML);
    text.innerHTML = version?.innerHTML ?? builtTexts.get(holder);
    shownVersions.set(holder, version);
  }
}

/** Hide the built answers that these switches affect, now and from the next page's first paint. */
function hideBuiltAnswers(changed) {
  const names = [...new Set(changed)].sort();
  const text = names.join(" ");
  if (text === hiddenFor) return;
  hiddenFor = text;
  hideAnswersBuiltUnder(names);
  if (text) localStore.write(CHANGED_SWITCHES, text);
  else localStore.remove(CHANGED_SWITCHES);
}

/** Make the text follow these settings, and hide the built answers that they affect. */
export function followSwitches(settings) {
  currentSettings = settings;
  updateSwitchedText();
  // The campaign's own switches count too, as a link may have set one back for this page alone.
  hideBuiltAnswers([...changedIn(settings), ...changedIn(storedCampaign.rulings)]);
}

/** Also show the settings in the switches' own controls, which play has not drawn yet. */
export function followSwitchesWithoutPlay(settings) {
  followSwitches(settings);
  for (const control of document.querySelectorAll(SWITCH_CONTROLS)) {
    const name = control.dataset.switch ?? control.dataset.widget.slice(SWITCH_PREFIX.length);
    for (const radio of control.querySelectorAll("[type=radio]")) {
      radio.checked = radio.value === (settings[name] ?? defaultOf(name));
    }
  }
}
