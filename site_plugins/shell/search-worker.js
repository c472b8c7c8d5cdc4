// Stands in for the theme's search worker until the reader types, so that neither it nor the index
// shares the line with Python. The numbers are the theme's message types.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];

let setup;
let query;
let loading = false;

const pass = (data) => dispatchEvent(new MessageEvent("message", { data }));

async function load() {
  const index = await (await fetch(new URL(JTEAM_BUILD.index, location.href))).json();
  importScripts(JTEAM_BUILD.worker);
  removeEventListener("message", standIn);
  pass({ type: SETUP, data: { ...setup, ...index } });
  setTimeout(pass, 0, { type: QUERY, data: query });
}

function standIn({ data: { type, data } }) {
  if (type === SETUP) {
    setup = data;
    postMessage({ type: READY });
    return;
  }
  query = data;
  if (!query) postMessage({ type: RESULT, data: { items: [] } });
  else if (!loading) {
    loading = true;
    load().catch(() => {
      loading = false;
    });
  }
}

addEventListener("message", standIn);
