// Starts the shell on a site that keeps Material's own script, search and navigation.

import { guardTaps } from "../page/double-tap-guard.js";
import { followHostTheme } from "../theme/host-theme.js";
import { listenToReader, openPage } from "./current-page.js";

followHostTheme(({ content, returning }) => openPage(content, returning)?.start());
guardTaps();
listenToReader();
