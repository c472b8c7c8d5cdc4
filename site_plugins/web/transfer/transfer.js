// Backups and shared links. This is built as a separate script, which loads only when it is needed.

export { backupFrom } from "../storage/campaigns-at-other-urls.js";
export { discardStagedImport, makeBackup, stageImport, storeStagedScripts } from "./backups.js";
export { makeLinkAndQrCode } from "./share-link-encoding.js";
