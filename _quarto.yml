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
      body-width: 1020px
      margin-width: 200px
    html-math-method: mathml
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
      - toy.ipynb
      - section: How to
        contents:
          - guides/tagging.ipynb
          - guides/backbone.ipynb
          - use/cli.ipynb
          - use/recipes.ipynb
          - reference.ipynb
      - section: Data
        contents:
          - data/shapes.ipynb
          - data/dataset.ipynb
          - data/episodes.ipynb
          - data/tasks.ipynb
          - data/images.ipynb
          - data/celeba.ipynb
          - data/zappos.ipynb
          - data/imagenet_attributes.ipynb
          - data/classes.ipynb
          - data/catalogue.ipynb
          - data/licences.ipynb
      - section: Readouts
        contents:
          - readouts/contract.ipynb
          - readouts/neighbours.ipynb
          - readouts/logistic.ipynb
          - readouts/prior.ipynb
          - readouts/scoring.ipynb
      - section: Networks and training
        contents:
          - learn/backbones.ipynb
          - learn/reading.ipynb
          - learn/encoders.ipynb
          - learn/augment.ipynb
          - learn/settings.ipynb
          - learn/loop.ipynb
          - learn/parallel.ipynb
          - learn/timm_backbones.ipynb
          - learn/pretrained.ipynb
      - section: Learning attributes
        contents:
          - learn/supervised.ipynb
          - learn/simclr.ipynb
          - learn/episodic.ipynb
          - learn/finetuning.ipynb
          - learn/learners.ipynb
          - learn/meta.ipynb
          - learn/parts.ipynb
          - learn/methods.ipynb
      - section: Measuring
        contents:
          - analysis/results.ipynb
          - analysis/representations.ipynb
          - analysis/probing.ipynb
          - analysis/auc.ipynb
          - analysis/heatmaps.ipynb
          - analysis/transfer.ipynb
          - use/splits.ipynb
      - section: One-shot learning
        contents:
          - readouts/sphere.ipynb
          - readouts/transform.ipynb
          - readouts/tim.ipynb
          - readouts/kmeans.ipynb
          - readouts/rivals.ipynb
          - readouts/catalogue.ipynb
          - analysis/one_shot.ipynb
      - section: What we found
        contents:
          - studies/map.ipynb
          - studies/celeba.ipynb
          - studies/ablations.ipynb
          - studies/best.ipynb
          - studies/transfer.ipynb
          - studies/one_shot.ipynb
          - studies/tagger.ipynb
          - studies/speed.ipynb
      - section: Inside the tagger
        contents:
          - data/formats.ipynb
          - data/album.ipynb
          - data/sheets.ipynb
          - data/labels.ipynb
          - data/folder.ipynb
          - learn/feature_cache.ipynb
          - analysis/precision.ipynb
          - use/tagger.ipynb
          - use/tag_report.ipynb
      - section: Plumbing
        contents:
          - use/workspace.ipynb
          - use/exhibits.ipynb
          - analysis/paper.ipynb
          - analysis/tables.ipynb
          - analysis/charts.ipynb
          - analysis/report.ipynb
          - core/errors.ipynb
          - core/files.ipynb
          - core/compatibility.ipynb
          - core/tables.ipynb
          - core/plots.ipynb
          - core/testing.ipynb
          - core/site.ipynb

filters: [readme-links.lua]
metadata-files: [nbdev.yml]
