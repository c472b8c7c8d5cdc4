// Shows a rule page, or the section that a link names, over the screen.

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.className = "overlay md-typeset";
dialog.setAttribute("aria-labelledby", "overlay-title");
dialog.innerHTML = `<form method="dialog"><b id="overlay-title"></b>
  <a class="btn">Open the page</a><button class="btn" autofocus>Close</button></form>
  <div class="md-content" tabindex="0"><div class="md-typeset"></div></div>`;
const [title, whole, body] = ["b", "a", ".md-content > div"].map((part) =>
  dialog.querySelector(part),
);
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a")) dialog.close();
});
addEventListener("popstate", () => dialog.close(), true);

/** A note stands alone. Anything else comes with all that is under the same heading. */
function around(target, article) {
  const note = target.closest(".remark");
  if (note) return [note];
  const parts = [...article.children];
  const starts = (part) => part.matches("h1, h2");
  const at = parts.findIndex((part) => part.contains(target));
  const from = parts
    .slice(0, at + 1)
    .map(starts)
    .lastIndexOf(true);
  const to = parts.findIndex((part, index) => index > at && starts(part));
  return parts.slice(from, to < 0 ? undefined : to);
}

/** `text` is the page at `url`. `changed` is called whenever what is shown comes or goes. */
export function showOver(url, text, changed) {
  const article = new DOMParser().parseFromString(text, "text/html").querySelector("article");
  const target = url.hash && article.querySelector(`[id="${CSS.escape(url.hash.slice(1))}"]`);
  title.textContent = article.querySelector("h1").textContent;
  body.replaceChildren(...(target ? around(target, article) : article.children));
  for (const part of body.querySelectorAll(
    "h1, [data-widget], .bar, .try, .meanings, [data-print]",
  ))
    part.remove();
  for (const term of body.querySelectorAll(".term")) term.replaceWith(...term.childNodes);
  for (const part of body.querySelectorAll("[id]")) part.removeAttribute("id");
  const folder = new URL("..", url).href;
  for (const link of body.querySelectorAll("a[href]")) {
    link.href = new URL(link.getAttribute("href"), url);
    link.toggleAttribute("data-over", link.href.startsWith(folder));
  }
  whole.href = url;
  dialog.onclose = () => {
    body.replaceChildren();
    changed();
  };
  changed();
  if (!dialog.open) dialog.showModal();
  body.parentElement.scrollTop = 0;
  dialog.querySelector("form button").focus();
}
