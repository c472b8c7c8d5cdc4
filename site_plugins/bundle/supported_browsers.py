"""The oldest browsers that the site works in.

Each version is set by a feature that the site needs. For Chrome, the feature is the HTML `popover`
attribute. For Safari and Firefox, it is alternative text for screen readers in CSS, as in
`content: "shown" / "spoken"`.

`site_plugins/web/start/inline-head-script.js` tests for these features to detect an older browser.
"""

IOS = "17.4"
CHROME = "114"
FIREFOX = "128"

NEEDED = f"Safari or iOS {IOS}, Chrome {CHROME} or Firefox {FIREFOX}"
SCRIPT_TARGET = f"--target=ios{IOS},chrome{CHROME},firefox{FIREFOX}"

# An older browser still runs the script that tells it so, and uses the styles to show the rules.
EARLY_SCRIPT_TARGET = "--target=es2015"
STYLE_BROWSERS = ("ios15.4", "chrome98", "firefox98")
