// Where cookies are blocked, Firefox throws from `new BroadcastChannel`. We open a channel as our
// script loads, and so does PyScript. With cookies blocked, tabs share no storage, so nothing is
// lost by using a channel that does nothing.

class SilentChannel extends EventTarget {
  postMessage() {}
  close() {}
}

try {
  new BroadcastChannel("probe").close();
} catch {
  window.BroadcastChannel = SilentChannel;
}
