// Shows a passing message. On a play screen it goes on the bottom bar's message line, where it
// covers no control.

const toast = document.querySelector("#jteam-toast");
let timer;

/** Put the message on the bar's message line if it fits there, or else over the header. */
export function placeToast() {
  if (toast.hidden) return;
  const line = document.querySelector(".message-line > p");
  const screenError = document.querySelector(".screen > .widget-body > .error");
  // A phone's keyboard covers the foot of the window.
  const typing = document.activeElement?.matches("textarea, input[type=text]");
  if (line && !screenError && !typing) {
    const { left, width, height, bottom } = line.getBoundingClientRect();
    const foot = document.querySelector(".bar").getBoundingClientRect().bottom;
    toast.className = "on-message-line";
    Object.assign(toast.style, {
      left: `${left}px`,
      bottom: `${foot - bottom}px`,
      width: `${width}px`,
      minHeight: `${height}px`,
    });
    if (toast.offsetHeight <= Math.ceil(height)) return;
  }
  toast.className = "";
  toast.removeAttribute("style");
}

addEventListener("resize", placeToast);

export function hideToast() {
  toast.hidden = true;
}

export function showToast(text) {
  toast.textContent = text;
  toast.hidden = false;
  placeToast();
  clearTimeout(timer);
  timer = setTimeout(hideToast, 2500 + text.length * 40);
}
