site_name: "My Game"

plugins:
  - jteam:
      colour: "#1f6f5c" # for links, headings and buttons
      header_colour: "#1d2b2a"
      heading_font: serif # or sans-serif, monospace, or the path of a font file
      # emblem: emblem.svg  # a picture in docs/, for the header and the browser's tab
      constants: # A page quotes one of these as {{starting_nerve}}.
        starting_nerve: 3
