project:
  type: website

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
    html-math-method: mathml
    code-overflow: wrap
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
      - section: "1. The problem"
        contents:
          - book/01_toy.ipynb
          - library/data/shapes.ipynb
          - library/data/dataset.ipynb
          - library/data/episodes.ipynb
      - section: "2. Learning from a few examples"
        contents:
          - library/readouts/contract.ipynb
          - library/readouts/neighbours.ipynb
          - library/readouts/logistic.ipynb
          - library/readouts/scoring.ipynb
          - library/analysis/results.ipynb
      - section: "3. Networks"
        contents:
          - library/learn/backbones.ipynb
          - library/learn/encoders.ipynb
          - library/learn/augment.ipynb
          - library/learn/settings.ipynb
          - library/learn/loop.ipynb
      - section: "4. Learning attributes"
        contents:
          - book/06_supervised.ipynb
          - book/07_simclr.ipynb
          - book/09_meta_learners.ipynb
          - library/learn/episodic.ipynb
          - book/08_heads.ipynb
          - book/09_meta_learners.ipynb
          - library/learn/methods.ipynb
      - section: "5. Measuring"
        contents:
          - library/analysis/representations.ipynb
          - library/analysis/probing.ipynb
          - library/analysis/auc.ipynb
          - library/analysis/heatmaps.ipynb
          - library/analysis/transfer.ipynb
          - library/experiments/splits.ipynb
      - section: "6. Our method"
        contents:
          - book/14_prior.ipynb
          - library/learn/pooling.ipynb
          - book/15_parts.ipynb
      - section: "7. One-shot learning"
        contents:
          - library/data/tasks.ipynb
          - library/readouts/sphere.ipynb
          - library/readouts/transform.ipynb
          - library/readouts/tim.ipynb
          - library/readouts/kmeans.ipynb
          - library/readouts/rivals.ipynb
          - library/readouts/catalogue.ipynb
          - library/analysis/one_shot.ipynb
      - section: "8. What we found"
        contents:
          - studies/map.ipynb
          - studies/celeba.ipynb
          - studies/ablations.ipynb
          - studies/transfer.ipynb
          - studies/best.ipynb
          - studies/one_shot.ipynb
          - studies/tagger.ipynb
          - studies/speed.ipynb
      - section: "How to"
        contents:
          - guides/tagging.ipynb
          - guides/backbone.ipynb
          - library/cli.ipynb
          - library/experiments/recipes.ipynb
          - library/learn/pretrained.ipynb
          - library/learn/parallel.ipynb
      - section: "Look up"
        contents:
          - glossary.ipynb
          - reference.ipynb
          - licences.ipynb
      - section: "Real data sets"
        contents:
          - library/data/catalogue.ipynb
          - library/data/images.ipynb
          - library/data/celeba.ipynb
          - library/data/zappos.ipynb
          - library/data/imagenet_attributes.ipynb
          - library/data/classes.ipynb
      - section: "Inside the tagger"
        contents:
          - library/data/formats.ipynb
          - library/data/album.ipynb
          - library/data/sheets.ipynb
          - library/data/labels.ipynb
          - library/data/folder.ipynb
          - library/learn/feature_cache.ipynb
          - library/analysis/precision.ipynb
          - library/tagging/tagger.ipynb
          - library/tagging/report.ipynb
      - section: "Plumbing"
        contents:
          - library/experiments/workspace.ipynb
          - library/experiments/exhibits.ipynb
          - library/learn/timm_backbones.ipynb
          - library/learn/weights.ipynb
          - library/learn/networks.ipynb
          - library/learn/provenance.ipynb
          - library/learn/own_readout.ipynb
          - library/analysis/paper.ipynb
          - library/analysis/tables.ipynb
          - library/analysis/charts.ipynb
          - library/analysis/report.ipynb
          - library/core/errors.ipynb
          - library/core/files.ipynb
          - library/core/devices.ipynb
          - library/core/compatibility.ipynb
          - library/core/tables.ipynb
          - library/core/plots.ipynb
          - library/core/testing.ipynb
          - library/core/site.ipynb

filters: [readme-links.lua]
metadata-files: [nbdev.yml]
