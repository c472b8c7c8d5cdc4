// Takes the place of the shell's module that downloads files, copies text and shows messages.

export const download = ({ text }) => window.callTest("take_backup", text);
export const copy = (text) => window.callTest("take_backup", text);
export const report = () => {};
