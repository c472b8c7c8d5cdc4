// The search box in the header. Nothing is downloaded for it until the reader opens it.

import { database } from "../storage/database.js";
import { Answers } from "./ask-python.js";
import { Hits } from "./hit-list.js";

const form = document.querySelector("form.search");
const field = form.elements.query;
const opener = document.querySelector(".search-opener");
const results = form.querySelector(".search-results");
const hint = form.querySelector(".search-hint");
const hits = new Hits(form.querySelector("ol"), form.querySelector(".search-notice"));
let answers;
let closeWatcher;
/** What the hint says while the hits are loading, or if they could not load. */
let statusMessage = "";

const isOpen = () => form.classList.contains("open");
const gameBeingRead = () => document.body.dataset.gameName ?? "";

function hintText() {
  if (answers.calculatorLink) return "Enter opens the calculator.";
  if (statusMessage) return statusMessage;
  if (hits.firstTitle) return `Enter opens ${hits.firstTitle}`.replace(/(?<![.?!])$/, ".");
  return "Type a rule, or ask a question.";
}

function showHint() {
  if (hint.textContent !== hintText()) hint.textContent = hintText();
}

async function showHits() {
  statusMessage = field.value.trim() ? "Searching…" : "";
  // If the index has loaded, the hits arrive before the next frame, so "Searching…" never shows.
  requestAnimationFrame(showHint);
  try {
    await hits.show(field.value, gameBeingRead());
    statusMessage = "";
  } catch {
    statusMessage = "Search could not load. Type to try again.";
  }
  showHint();
}

function showResults() {
  results.scrollTop = 0;
  answers.show(field.value.trim());
  showHits();
}

function open() {
  if (isOpen()) return;
  form.classList.add("open");
  field.focus({ preventScroll: true });
  field.select();
  // In a browser that has CloseWatcher, a phone's Back closes the search and stays on the page.
  closeWatcher =
    window.CloseWatcher && Object.assign(new window.CloseWatcher(), { onclose: closeAndRefocus });
  // The index is asked for first, so that it is not held up behind Python.
  showHits();
  answers.start(gameBeingRead());
  answers.show(field.value.trim());
}

function close() {
  if (!isOpen()) return;
  form.classList.remove("open");
  answers.stop();
  closeWatcher?.destroy();
  if (form.contains(document.activeElement)) document.activeElement.blur();
}

function closeAndRefocus() {
  close();
  opener.focus({ preventScroll: true });
}

/** Put a suggested question in the box, opening it if need be. */
function ask(question) {
  field.value = question;
  if (isOpen()) showResults();
  else open();
  field.focus({ preventScroll: true });
}

async function openBestResult(event) {
  event.preventDefault();
  await answers.answerNow();
  if (!answers.calculatorLink) await showHits();
  (answers.calculatorLink ?? hits.firstLink)?.click();
}

function moveFocus(by) {
  const stops = [field, ...results.querySelectorAll("a, button")];
  stops.at((stops.indexOf(document.activeElement) + by) % stops.length).focus();
}

function handleKey(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") closeAndRefocus();
  if (!by) return;
  event.preventDefault();
  moveFocus(by);
}

const isOutside = (target) => !form.contains(target) && !opener.contains(target);

function handleClick({ target }) {
  const question = target.closest("[data-ask]")?.dataset.ask;
  const action = target.closest(".search-answer [data-do]")?.dataset.do;
  if (question) ask(question);
  else if (action) answers.press(action);
  else if (isOutside(target) || target.closest("a")) close();
}

function openOnSlash(event) {
  const isTyping = event.target.closest("input, textarea, select, [data-widget], .workbench");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
}

/** Answer again, because another tab may have changed a sheet or a switch that the card uses. */
function answerAfresh() {
  if (isOpen() && !document.hidden) answers.start(gameBeingRead());
}

/** Make the search box work. `currentPage` is a function that returns the page being shown. */
export function startSearch(currentPage) {
  answers = new Answers(form.querySelector(".search-answer"), currentPage, showHint);
  opener.addEventListener("click", open);
  form.querySelector(".search-closer").addEventListener("click", closeAndRefocus);
  field.addEventListener("focus", open);
  field.addEventListener("input", showResults);
  form.addEventListener("submit", openBestResult);
  form.addEventListener("keydown", handleKey);
  addEventListener("click", handleClick, true);
  addEventListener("focusin", ({ target }) => isOutside(target) && close());
  addEventListener("popstate", close, true);
  addEventListener("keydown", openOnSlash);
  database.addEventListener("change", answerAfresh);
  document.addEventListener("visibilitychange", answerAfresh);
  addEventListener("online", answerAfresh);

  const earlyQuestion = window.jteamEarly.findLast(({ target }) => target.closest("[data-ask]"));
  if (earlyQuestion) handleClick(earlyQuestion);
  else if (document.activeElement === field) open();
}
