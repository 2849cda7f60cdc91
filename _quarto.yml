project:
  type: website
  resources: [site.js]

format:
  html:
    theme: default
    css: styles.css
    toc: true
    toc-depth: 2
    toc-expand: true
    grid:
      sidebar-width: 240px
      body-width: 1020px
      margin-width: 150px
      gutter-width: 1rem
    # tools/finish_site.py swaps the online MathJax for a copy that is served with the site.
    html-math-method: mathjax
    code-overflow: scroll
    keep-md: false

website:
  search: true
  page-navigation: true
  navbar:
    background: "#1d5fa8"
    foreground: white
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: The book
        contents: book/*.ipynb
      - section: Guides
        contents:
          - guides/tagging.ipynb
          - guides/backbone.ipynb
          - library/cli.ipynb
          - guides/commands.ipynb
          - library/experiments/recipes.ipynb
          - library/learn/pretrained.ipynb
          - library/learn/parallel.ipynb
      - section: Studies
        contents:
          - studies/map.ipynb
          - studies/celeba.ipynb
          - studies/ablations.ipynb
          - studies/transfer.ipynb
          - studies/best.ipynb
          - studies/one_shot.ipynb
          - studies/tagger.ipynb
          - studies/speed.ipynb
      - section: Look up
        contents:
          - glossary.ipynb
          - reference.ipynb
          - licences.ipynb
      - section: The library
        # Every notebook in its folders, less those that are listed under Guides.
        contents: "library/*/!(recipes.ipynb|pretrained.ipynb|parallel.ipynb)"

filters: [readme-links.lua, solutions.lua]
metadata-files: [nbdev.yml]
