// Takes the place of announce-copy-and-scroll.js, which needs a real page.

export const download = ({ text }) => window.callTest("take_backup", text);
export const copy = (text) => window.callTest("take_backup", text);
export const showAndSpeak = () => {};
