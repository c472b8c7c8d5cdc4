name: Check and deploy

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    env:
      DEPLOYING: ${{ github.event_name == 'push' && github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The last version listed is the default: the oldest that we support.
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.14
            3.11
      - run: .ci/run
      - id: pages
        if: env.DEPLOYING == 'true'
        uses: actions/configure-pages@v6
      # Strict, with its links checked. Python 3.14 also precompiles the workbench.
      - run: python3.14 run build --site-url "$BASE_URL/" --out site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url || 'https://example.org/jteam' }}
      - if: env.DEPLOYING == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: check
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
