// Where cookies are blocked, Firefox throws from `new BroadcastChannel`. We open one as our script
// loads, and so does PyScript. Tabs then share no storage, so a silent channel loses nothing.

class SilentChannel extends EventTarget {
  postMessage() {}
  close() {}
}

try {
  new BroadcastChannel("probe").close();
} catch {
  window.BroadcastChannel = SilentChannel;
}
