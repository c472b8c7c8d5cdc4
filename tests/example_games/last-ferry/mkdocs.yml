site_name: The Last Ferry

plugins:
  - jteam:
      colour: "#245c8c"
      constants:
        strong: 10
        lanterns: 4
        fare: { living: 2, dead: 1 }

nav:
  - index.md
  - river.md
  - notes.md
  - booklet.md
