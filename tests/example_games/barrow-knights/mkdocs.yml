site_name: Barrow Knights

plugins:
  - jteam:
      colour: "#d9a400"
      header_colour: "#3a2a4d"
      heading_font: oxanium
      emblem: shield.svg
      self_contained: true
