"""The oldest browsers that the site works in.

`site_plugins/web/start/inline-head-script.js` detects an older browser, by testing for the features
named below.
"""

# The first versions with alternative text for screen readers in CSS: `content: "shown" / "spoken"`.
IOS = "17.4"
FIREFOX = "128"
# The first version with the HTML `popover` attribute.
CHROME = "114"

NEEDED = f"Safari or iOS {IOS}, Chrome {CHROME} or Firefox {FIREFOX}"
SCRIPT_TARGET = f"--target=ios{IOS},chrome{CHROME},firefox{FIREFOX}"

# An older browser still runs the script that tells it so, and uses the styles to show the rules.
EARLY_SCRIPT_TARGET = "--target=es2015"
STYLE_BROWSERS = ("ios15.4", "chrome98", "firefox98")
