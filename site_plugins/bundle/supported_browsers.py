"""The oldest browsers that the site works in.

`web/start/inline-head-script.js` recognises an older browser by the features that it lacks.

Chrome must be new enough to have popovers. Safari and Firefox must be new enough to let CSS
`content` give a screen reader alternative text.
"""

IOS = "17.4"
CHROME = "114"
FIREFOX = "128"

NEEDED = f"Safari or iOS {IOS}, Chrome {CHROME} or Firefox {FIREFOX}"
SCRIPT_TARGET = f"--target=ios{IOS},chrome{CHROME},firefox{FIREFOX}"

# An older browser still runs the script that tells it so, and uses the styles to show the rules.
EARLY_SCRIPT_TARGET = "--target=es2015"
STYLE_BROWSERS = ("ios15.4", "chrome98", "firefox98")
