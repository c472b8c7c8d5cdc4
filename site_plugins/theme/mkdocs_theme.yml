extends: material

font: false
favicon: assets/icons/icon.svg
icon:
  logo: material/dice-multiple

# Material's script is not loaded, so a feature that needs it has no effect. The exceptions are
# instant navigation and its progress bar, which site_plugins/web/theme provides.
features:
  - navigation.footer
  - navigation.instant
  - navigation.instant.progress
  - navigation.prune
  - toc.integrate

palette:
  - media: "(prefers-color-scheme: light)"
    scheme: default
    primary: custom
    accent: custom
    toggle: { icon: material/weather-night, name: Switch to dark }
  - media: "(prefers-color-scheme: dark)"
    scheme: slate
    primary: custom
    accent: custom
    toggle: { icon: material/weather-sunny, name: Switch to light }
