// Starts the shell on a site that keeps Material's own script, search and navigation.

import { guardTaps } from "../page/double-tap-guard.js";
import { followMaterialsPages } from "../theme/follow-material-navigation.js";
import { listenToReader, openPage } from "./current-page.js";

followMaterialsPages(({ content, returning }) => openPage(content, returning)?.start());
guardTaps();
listenToReader();
