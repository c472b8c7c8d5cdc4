name: Check and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      pages: read
    env:
      DEPLOYING: ${{ github.ref == 'refs/heads/main' }}
    steps:
      - id: pages
        if: env.DEPLOYING == 'true'
        uses: actions/configure-pages@v6
      - name: Say what to do if Pages is off
        if: failure()
        run: echo "::error title=Pages is off::In Settings, under Pages, choose GitHub Actions as the source. Then run this again."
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
      # Python 3.14 also precompiles the workbench.
      - name: Build, and use those very files in a browser
        env:
          JTEAM_SITE: site
          JTEAM_SITE_URL: ${{ steps.pages.outputs.base_url || 'https://example.org/jteam' }}/
        run: |
          python3.14 run build --site-url "$JTEAM_SITE_URL" --out "$JTEAM_SITE"
          python3.14 run test -q -m deployed
      - if: env.DEPLOYING == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # Runs of one branch take turns, but in no promised order, and an old one can be run again.
      - id: newest
        name: Find the newest commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq .object.sha)
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
          [ "$sha" = "$GITHUB_SHA" ] || echo "::notice::Main has moved on, so this run deploys nothing."
      - id: deployment
        if: steps.newest.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
