site_name: jteam
site_description: The rules of The J Team and Space Crew, two role-playing games, with calculators that show each step.
site_url: http://127.0.0.1:8000/ # ./run build --site-url replaces this

theme:
  name: material
  custom_dir: docs/.theme
  font: false
  favicon: assets/icons/icon.svg
  icon:
    logo: material/dice-multiple
  # The theme's script is not loaded, so a feature that needs it has no effect. The exceptions are
  # instant navigation and its progress bar, which site_plugins/web/theme provides.
  features:
    - navigation.footer
    - navigation.instant
    - navigation.instant.progress
    - navigation.tabs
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

extra:
  generator: false
  games: # Each of these modules defines a Game record.
    - jteam.janus.game
    - jteam.spacecrew.game
  add_on: jteam.screens.pages.play_build_extension # the play screens, for both games

plugins:
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            docstring_section_style: list
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: false
            show_bases: false
            show_labels: false
            show_root_toc_entry: false
            show_source: false

hooks:
  - site_plugins/mkdocs_hooks.py
  - site_plugins/mkdocs_styles.py
watch:
  - jteam

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.superfences
  - pymdownx.highlight:
      use_pygments: false
  - toc:
      toc_depth: 2
  - site_plugins.markdown_extension

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: play/backup.md  # the Campaigns screen, with Export and Import first

nav:
  - Home: index.md
  - The J Team:
      - Introduction: janus/index.md
      - Characters: janus/characters.md
      - The modifier: janus/modifier.md
      - Checks: janus/checks.md
      - Combat: janus/combat.md
      - Wounds: janus/wounds.md
      - Fatigue: janus/fatigue.md
      - Experience: janus/experience.md
      - A worked fight: janus/example.md
      - A scene of play: janus/scene.md
      - Running the game: janus/referee.md
      - Ready-made characters: janus/people.md
      - Opponents and realities: janus/opponents.md
      - A first adventure: janus/adventure.md
      - Quick reference: janus/reference.md
      - The rules on one page: janus/booklet.md
      - The odds: janus/odds.md
      - Errata, rulings, gaps: janus/rulings.md
  - Space Crew:
      - Introduction: spacecrew/index.md
      - Moves: spacecrew/moves.md
      - Complications: spacecrew/complications.md
      - Suffering: spacecrew/suffering.md
      - Lifestyle and healing: spacecrew/costs.md
      - A scene of play: spacecrew/scene.md
      - Running the game: spacecrew/referee.md
      - A first job: spacecrew/first-job.md
      - Jobs and pay: spacecrew/jobs.md
      - Quick reference: spacecrew/reference.md
      - The rules on one page: spacecrew/booklet.md
      - The odds: spacecrew/odds.md
      - Rulings and gaps: spacecrew/rulings.md
  - Play:
      - Party: play/party.md
      - Fight: play/fight.md
      - Crew: play/crew.md
      - My character: play/character.md
      - My crewmate: play/crewmate.md
      - J Team house rules: play/janus-house.md
      - Space Crew house rules: play/spacecrew-house.md
      - Dice roller: dice.md
      - Log: play/log.md
      - Campaigns and backups: play/campaigns.md
  - Help:
      - Playing with the site: manual/playing.md
      - Glossary: glossary.md
      - Links and limits: manual/links.md
      - Credits: credits.md
      - For developers:
          - Python workbench: workbench/index.md
          - Hosting: manual/hosting.md
          - Making it your own: manual/forking.md
          - Adding a rule or a calculator: manual/adding.md
          - Architecture: manual/architecture.md
          - Design notes: manual/design-notes.md
          - The save format: manual/saves.md
          - Python API: manual/api.md
          - Speed: manual/speed.md
