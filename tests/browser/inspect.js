// What the tests ask of a page. Evaluated in it, as the security policy admits no script tag.
const all = (selector) => [...document.querySelectorAll(selector)];
const briefly = (elements) =>
  elements.slice(0, 3).map((element) => element.outerHTML.slice(0, 140));

const TARGETS = `.widget :is(a, button, input, select, textarea), article :is(button, summary), .jump a,
  .md-header__button, .md-footer__link, .md-tabs__link`;
const IN_A_SENTENCE = ".hint:not(.seats) a, .bar p a";
const FOLDS = [
  "open",
  "pad",
  "edit",
  "sharing",
  "grid",
  "resting",
  "opening",
  "healing",
  "ship",
  "adding",
];

window.inspect = {
  /** Roll everything, unfold everything, and get one refusal on show. */
  async use() {
    for (const button of all("[data-do^=roll], [data-do='pick|harm']")) button.click();
    for (const name of FOLDS) all(`[data-do^='fold|${name}']`)[0]?.click();
    const [, ...steppers] = all(".calculator .stepper input");
    for (const field of steppers.slice(-1)) {
      field.value = "x";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (const details of all("article details")) details.open = true;
  },

  async axeFindings() {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => [
      id,
      nodes[0].html.slice(0, 160),
      nodes[0].failureSummary,
    ]);
  },

  smallTargets() {
    const shown = all(TARGETS).filter((e) => e.checkVisibility({ visibilityProperty: true }));
    return briefly(
      shown.filter(
        (e) => !e.matches(IN_A_SENTENCE) && Math.min(e.offsetWidth, e.offsetHeight) < 44,
      ),
    );
  },

  tooWide() {
    const scrolls = (e) =>
      e.scrollWidth > e.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(e).overflowX);
    const wide = all("article *:not(svg *, .unseen, .term, .seats label)").filter(
      (e) =>
        e.getBoundingClientRect().right > innerWidth + 1 ||
        (scrolls(e) && !e.matches("input, select")),
    );
    return briefly(
      document.documentElement.scrollWidth > innerWidth ? [...wide, document.body] : wide,
    );
  },

  focusedLabel() {
    const focused = document.activeElement;
    return (
      focused.matches("button, input") &&
      (focused.ariaLabel ?? (focused.labels[0] ?? focused).textContent)
    );
  },

  listen() {
    window.heard = [];
    const note = (changes) =>
      window.heard.push(...changes.flatMap((c) => [...c.addedNodes].map((n) => n.textContent)));
    new MutationObserver(note).observe(document.querySelector("[role=status]"), {
      childList: true,
    });
  },

  animationsOnRoll() {
    all("[data-do=roll]")[0].click();
    return all(".dice")[0].getAnimations().length;
  },

  fillStorage() {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  },

  plantScript() {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
  },

  /** The QR code, three times its size, as RGBA. */
  codePixels() {
    const [code] = all("canvas[width]");
    const side = code.width * 3;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(code, 0, 0, side, side);
    return JSON.stringify([...pen.getImageData(0, 0, side, side).data]);
  },
};
