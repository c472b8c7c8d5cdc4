// Backups and shared links. This is a script of its own, loaded only when one is wanted.

export { backupFrom } from "../storage/campaigns-at-other-urls.js";
export { pack, stage, storeStagedScripts, unstage } from "./backups.js";
export { offerLink } from "./share-link-encoding.js";
