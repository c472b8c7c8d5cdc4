// What the tests ask of a page. Evaluated in it, as the security policy admits no script tag.
const all = (selector) => [...document.querySelectorAll(selector)];
const briefly = (elements) =>
  elements.slice(0, 3).map((element) => element.outerHTML.slice(0, 140));

const TARGETS = `.widget :is(a, button, input, select, textarea), article :is(button, summary), .jump a, .try,
  .md-header__button, .md-footer__link, .md-tabs__link`;
const IN_A_SENTENCE = ".hint a, .bar p a";
const FOLDS = [
  "open",
  "pad",
  "edit",
  "sharing",
  "sending",
  "noting",
  "grid",
  "resting",
  "opening",
  "healing",
  "ship",
  "adding",
  "more",
  "chances",
  "giving",
  "worked",
];

const CONTROLS = "[data-widget] :is([data-do], input[type=radio], input[type=checkbox])";
const noted = { wrote: false, actions: [] };

const isPlay = (key) => /\/save\/|^log\//.test(key);

const pick = ({ prototype }, ...names) =>
  Object.fromEntries(names.map((name) => [name, prototype[name]]));

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = reject;
  });

/** The site's IndexedDB store, if it has made one. */
async function texts(prefix, mode) {
  const name = `${prefix}campaigns`;
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return undefined;
  const db = await finished(indexedDB.open(name));
  const store = db.transaction("texts", mode).objectStore("texts");
  db.close();
  return store;
}

function enter(field, value, type) {
  field.value = value;
  field.dispatchEvent(new Event(type, { bubbles: true }));
}

window.inspect = {
  /** From before the page's own scripts: note each write, and each action that gets through. */
  noteWrites() {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      noted.wrote ||= isPlay(key);
      if (key.startsWith("script/")) noted.heardBeforeScripts = window.heard?.length;
      return put.call(this, text, key);
    };
    addEventListener("click", ({ target }) => {
      const control = target.closest("a, input, select, textarea, [data-do]");
      if (control) noted.actions.push(control.dataset.do ?? control.outerHTML.slice(0, 80));
    });
  },

  heardAfterScripts: () => window.heard.slice(noted.heardBeforeScripts).join(),

  sinceLastAsked() {
    const answer = [noted.wrote, noted.actions];
    Object.assign(noted, { wrote: false, actions: [] });
    return answer;
  },

  /** Fill every picker, open every fold, and give each Apply button something to apply. */
  makeReady() {
    for (const group of all(".character-pickers").keys()) {
      for (const n of all(".character-pickers")[group].querySelectorAll("select").keys()) {
        const picker = all(".character-pickers")[group].querySelectorAll("select")[n];
        if (!picker.value) enter(picker, picker.options[n + 1].value, "change");
      }
    }
    for (const { id } of all("[data-field^=skill]")) {
      const skill = document.getElementById(id);
      if (!skill.value) enter(skill, skill.options[1].value, "change");
    }
    for (const fold of all("[data-do='fold|more|yes'][aria-expanded=false]")) fold.click();
    if (!all("[data-do^='fold|sharing']").length) all("[data-do^='be|']")[0]?.click();
    for (const action of ["call_form/tap|Physical", "roll_all", "call_form/again|0"])
      all(`[data-screen=party] [data-do='${action}']`)[0]?.click();
    all("[data-prefer=real]")[0]?.click();
    const folds = () => all("[data-do^='fold|']").map((fold) => fold.dataset.do.split("|")[1]);
    for (const _ of [1, 2]) {
      for (const name of new Set(folds())) {
        if (!all(`[data-do^='fold|${name}|'][aria-expanded=true]`).length)
          all(`[data-do^='fold|${name}|']`)[0].click();
      }
    }
    const typed = { name: "Zed", new_skill: "Oars", stats: "3 Broad, 2 Ranged, 1 Social" };
    Object.assign(typed, {
      dice: "8",
      dice_attacker: "11",
      dice_defender: "2",
      boxes: "9",
      xp: "7",
    });
    typed.foes = "Rat x2";
    for (const { id } of all(
      "[data-route=''], .calculator [data-route='dice/'], [data-field=foes], [data-field=new_skill]",
    )) {
      const field = document.getElementById(id);
      if (typed[field?.dataset.field]) enter(field, typed[field.dataset.field], "input");
    }
    if (!all("[data-do$='pick|jaded'][aria-pressed=true]").length) {
      for (const pick of ["jaded", "ship"]) all(`[data-do$='pick|${pick}']`)[0]?.click();
    }
    this.sinceLastAsked();
  },

  /** A selector for each kind of control: two that differ only in a number or a pole are one. */
  oneOfEachControl() {
    const kinds = new Map();
    for (const control of all(CONTROLS).filter((each) => each.checkVisibility())) {
      const { do: action, repeat } = control.dataset;
      const { widget } = control.closest("[data-widget]").dataset;
      const own = action ? `[data-do="${action}"]` : `[name="${control.name}"]:not(:checked)`;
      const kind = action?.startsWith("incoming")
        ? action
        : (action?.split("|")[0] ?? control.name);
      const selector = `[data-widget="${widget}"] ${own}${repeat === undefined ? "" : "[data-repeat]"}`;
      const key = widget.split("-")[0] + kind; // every switch is the same widget, for one
      if (!kinds.has(key)) kinds.set(key, selector);
    }
    return [...kinds.values()];
  },

  async database(prefix) {
    const store = await texts(prefix, "readonly");
    if (!store) return {};
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(finished));
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  },

  /** Make storage hold just this, as another tab might, and give the page time to hear of it. */
  async putBack(prefix, stored) {
    const store = await texts(prefix, "readwrite");
    store.clear();
    for (const [key, text] of Object.entries(stored)) store.put(text, key);
    await finished(store.transaction);
    document.dispatchEvent(new Event("visibilitychange"));
    for (const _ of [1, 2, 3]) await this.database(prefix);
  },

  /** Refuse, as full storage does, every transaction that writes a key which matches. */
  refuse(pattern) {
    IDBObjectStore.prototype.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
      if (pattern && key.match(pattern)) throw new DOMException("Full", "QuotaExceededError");
      return this.realPut(text, key);
    };
  },

  /** Refuse any transaction that would leave storage more than `room` letters larger than now. */
  async limitStorage(prefix, room) {
    const total = (sizes) => [...sizes.values()].reduce((sum, size) => sum + size, 0);
    const stored = Object.entries(await this.database(prefix));
    let sizes = new Map(stored.map(([key, text]) => [key, text.length]));
    const [limit, after] = [total(sizes) + room, new WeakMap()];
    window.real ??= { ...pick(IDBObjectStore, "put", "delete"), ...pick(IDBTransaction, "commit") };
    const noting = (method, keyAndSize) =>
      function (...given) {
        if (!after.has(this.transaction)) after.set(this.transaction, new Map(sizes));
        after.get(this.transaction).set(...keyAndSize(...given));
        return window.real[method].apply(this, given);
      };
    IDBObjectStore.prototype.put = noting("put", (text, key) => [key, text.length]);
    IDBObjectStore.prototype.delete = noting("delete", (key) => [key, 0]);
    IDBTransaction.prototype.commit = function () {
      if (total(after.get(this)) > limit) throw new DOMException("Full", "QuotaExceededError");
      sizes = after.get(this);
      window.real.commit.call(this);
    };
  },

  pickFileOf(bytes) {
    const [field, picked] = [document.querySelector("[type=file]"), new DataTransfer()];
    picked.items.add(new File([new Uint8Array(bytes)], "large.json"));
    field.files = picked.files;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  },

  /** Roll everything, unfold everything, and get one refusal on show. */
  async use() {
    all("[data-do='call_form/tap|Physical'], [data-do^='be|']")[0]?.click();
    all("[data-do$='call|Social']")[0]?.click();
    for (const button of all("[data-do$='/roll'], [data-do=roll_all], [data-do$='pick|harm']"))
      button.click();
    for (const name of FOLDS) all(`[data-do^='fold|${name}']`)[0]?.click();
    const [, ...steppers] = all(".calculator .stepper input");
    for (const field of steppers.slice(-1)) {
      enter(field, "x", "input");
    }
    for (const details of all("article details")) details.open = true;
  },

  async axeFindings() {
    // Its rule on size counts what has scrolled under the bar as small. smallTargets is stricter.
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: false } } };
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

  /** iOS zooms in on a field whose text is under 16 px. */
  fieldsThatZoom() {
    const fields = all("input[type=text], select, textarea");
    return briefly(fields.filter((e) => Number.parseFloat(getComputedStyle(e).fontSize) < 16));
  },

  /** Only `mayScroll`, and what is in it, may be wider than its place. */
  tooWide(mayScroll = ".md-typeset__table") {
    const scrolls = (e) =>
      e.scrollWidth > e.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(e).overflowX);
    const spared = `svg *, .unseen, .term, .character-pickers label, .resume b *, :is(${mayScroll}), :is(${mayScroll}) *`;
    const wide = all(`article *:not(${spared})`).filter(
      (e) =>
        e.getBoundingClientRect().right > innerWidth + 1 ||
        (scrolls(e) && !e.matches("input, select, details:not([open]) *")),
    );
    return briefly(
      document.documentElement.scrollWidth > innerWidth ? [...wide, document.body] : wide,
    );
  },

  /** Words that run from one line on to the next, or out of the control that they label. */
  brokenWords() {
    const texts = document.createTreeWalker(
      document.querySelector("article"),
      NodeFilter.SHOW_TEXT,
    );
    const [range, broken] = [new Range(), new Set()];
    while (texts.nextNode()) {
      const { currentNode: node } = texts;
      if (
        node.parentElement.closest(
          ".unseen, textarea, .character-pickers label, code:not(table *), :has(> .screen) > h1",
        )
      )
        continue;
      // On a phone, the name of Undo's step has a box of its own, beside the button.
      const boxes = ".history span, button, .choices span";
      const control = node.parentElement.closest(boxes)?.getBoundingClientRect();
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        const spills = first && control && first.width > control.width + 1;
        if (word.length < 20 && (spills || rest.some(({ top }) => top > first.top + 4)))
          broken.add(word);
      }
    }
    return [...broken];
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
    all("[data-do='dice/roll']")[0].click();
    const moving = all("[data-widget=check] .die").filter((die) => die.getAnimations().length);
    return [moving.length, all("[data-widget=check] [data-result=outcome]").length];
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
