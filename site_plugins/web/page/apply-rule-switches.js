// Makes the page follow the reader's switches. The build has written every version of the text.

import { build } from "../start/site-url-and-build-info.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { localStore } from "../storage/web-storage.js";
import { answersUsingSwitch, CHANGED_SWITCHES, hideOnly } from "./hide-stale-answers.js";

/** The name of the widget that sets a switch is this prefix followed by the switch's name. */
export const SWITCH_PREFIX = "switch-";

/** On a site with play, a switch is a widget. On any other, it is plain radio buttons. */
const SWITCH_CONTROLS = `[data-widget^=${SWITCH_PREFIX}], .widget[data-switch]`;

const builtTexts = new WeakMap();
const shownVersions = new WeakMap();
let currentSettings = {};
let lastChangedSwitches;

export const defaultOf = (name) => build.switches[name][0];

/** Return [switch, setting] pairs as an object. Pairs that name no real setting are left out. */
export function validSwitches(pairs) {
  const isReal = ([name, setting]) =>
    Object.hasOwn(build.switches, name) && build.switches[name].includes(setting);
  return Object.fromEntries(pairs.filter(isReal));
}

/** Return the names of the switches that these settings move from their defaults. */
export function changedIn(settings) {
  const real = validSwitches(Object.entries(settings));
  return Object.keys(real).filter((name) => real[name] !== defaultOf(name));
}

/**
 * Whether a version of some text is for the current settings. Its `data-when` lists the settings
 * that it needs, each as "switch=setting".
 */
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

/**
 * Hide the example answers that these switches affect. The switches' names are stored, so that the
 * next page can do the same before its first paint.
 */
function hideBuiltAnswers(changed) {
  const names = [...new Set(changed)].sort();
  const text = names.join(" ");
  if (text === lastChangedSwitches) return;
  lastChangedSwitches = text;
  hideOnly(names.map(answersUsingSwitch));
  if (text) localStore.write(CHANGED_SWITCHES, text);
  else localStore.remove(CHANGED_SWITCHES);
}

/** Make the text follow these settings, and hide the example answers that they affect. */
export function followSwitches(settings) {
  currentSettings = settings;
  updateSwitchedText();
  // The campaign's own switches count too, as a link may have reset one for this page alone.
  hideBuiltAnswers([...changedIn(settings), ...changedIn(storedCampaign.rulings)]);
}

/** Do what `followSwitches` does, and set the switches' controls, as play has not drawn them. */
export function followSwitchesWithoutPlay(settings) {
  followSwitches(settings);
  for (const control of document.querySelectorAll(SWITCH_CONTROLS)) {
    const name = control.dataset.switch ?? control.dataset.widget.slice(SWITCH_PREFIX.length);
    for (const radio of control.querySelectorAll("[type=radio]")) {
      radio.checked = radio.value === (settings[name] ?? defaultOf(name));
    }
  }
}
