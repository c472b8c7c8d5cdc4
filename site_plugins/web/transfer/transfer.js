// Backups and shared links. This is built as a separate script, which loads only when it is needed.

export { backupFrom } from "../storage/campaigns-at-other-urls.js";
export { pack, stage, storeStagedScripts, unstage } from "./backups.js";
export { offerLink } from "./share-link-encoding.js";
