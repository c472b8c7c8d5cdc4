// The search box in the header. Nothing is downloaded for it until the reader opens it.
import { address, build } from "../start/site-url-and-build-info.js";

const form = document.querySelector("form.search");
const field = form.elements.query;
const opener = document.querySelector(".search-opener");
const status = form.querySelector("[aria-live]");
const list = form.querySelector("ol");
let loadingFinder;
let backGesture;

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

async function load() {
  const index = fetch(address(build.index)).then((response) => response.json());
  // A browser remembers a script that failed to load, so the index tests the connection first.
  const sections = await index;
  return (await import(address(build.finder))).finder(sections);
}

function row({ address: path, game, face, page, title, gist }) {
  const label = game ? [element("span", { className: `label ${face}` }, game), " "] : [];
  const place = element("small", {}, ...label, [title, game].includes(page) ? "" : page);
  const parts = [place, " ", element("b", {}, title), " ", gist];
  return element("li", {}, element("a", { href: address(path) }, ...parts));
}

async function show() {
  loadingFinder ??= load();
  status.textContent = field.value.trim() && "Searching…";
  try {
    const find = await loadingFinder;
    const query = field.value.trim();
    const hits = query ? find(query, document.querySelector("[data-game]")?.dataset.game) : [];
    list.replaceChildren(...hits.map(row));
    list.parentElement.scrollTop = 0;
    const found = hits.length
      ? `Enter opens ${hits[0].title}.`
      : "Nothing found. Try another word.";
    status.textContent = query ? found : "Type a rule, or what is happening at the table.";
  } catch {
    loadingFinder = undefined;
    status.textContent = "Search could not load. Check the connection, and type again.";
  }
}

function open() {
  if (form.classList.contains("open")) return;
  form.classList.add("open");
  field.focus({ preventScroll: true });
  field.select();
  // Where there is one, this lets a phone's Back close the search and not the page.
  backGesture =
    window.CloseWatcher && Object.assign(new window.CloseWatcher(), { onclose: closeAndRefocus });
  show();
}

function close() {
  form.classList.remove("open");
  backGesture?.destroy();
  if (form.contains(document.activeElement)) document.activeElement.blur();
}

function closeAndRefocus() {
  close();
  opener.focus({ preventScroll: true });
}

function moveFocus(by) {
  const stops = [field, ...list.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + by) % stops.length).focus();
}

export function offerSearch() {
  opener.addEventListener("click", open);
  form.querySelector(".search-closer").addEventListener("click", closeAndRefocus);
  field.addEventListener("focus", open);
  field.addEventListener("input", show);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") closeAndRefocus();
    if (!by) return;
    event.preventDefault();
    moveFocus(by);
  });
  const outside = ({ target }) => !form.contains(target) && !opener.contains(target);
  addEventListener(
    "click",
    (event) => (outside(event) || event.target.closest("a")) && close(),
    true,
  );
  addEventListener("focusin", (event) => outside(event) && close());
  addEventListener("popstate", close, true);
  addEventListener("keydown", (event) => {
    const typing = event.target.closest("input, textarea, select, [data-widget], .workbench");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  if (document.activeElement === field) open();
}
