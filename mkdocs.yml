site_name: jteam
site_description: The rules of The J Team and Space Crew, two role-playing games, with calculators that show each step.
site_url: http://127.0.0.1:8000/ # ./run build --site-url replaces this
strict: true

theme:
  name: jteam
  custom_dir: docs/.theme
  features:
    - navigation.footer
    - navigation.instant
    - navigation.instant.progress
    - navigation.tabs
    - toc.integrate

extra:
  generator: false

plugins:
  - jteam:
      games: # Each of these modules defines a Game record.
        - jteam.janus.game
        - jteam.spacecrew.game
      add_on: jteam.screens.pages.site_build_hooks # the play screens, for both games
      self_contained: true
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
  - docs/.theme/api_page_hooks.py

exclude_docs: workbench/recipes/

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.superfences
  - pymdownx.highlight:
      use_pygments: false
  - toc:
      toc_depth: 2
  - site_plugins.markdown_extension # The plugin adds this by itself, but Zensical runs no plugins.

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
          - Publish your own game: manual/publishing.md
          - Blocks and settings: manual/blocks.md
          - Python workbench: workbench/index.md
          - Hosting: manual/hosting.md
          - Making it your own: manual/forking.md
          - Adding a rule or a calculator: manual/adding.md
          - Architecture: manual/architecture.md
          - Design notes: manual/design-notes.md
          - The save format: manual/saves.md
          - Python API: manual/api.md
          - Speed: manual/speed.md
