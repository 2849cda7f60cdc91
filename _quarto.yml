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
          - toy.ipynb
          - data/shapes.ipynb
          - data/dataset.ipynb
          - data/episodes.ipynb
      - section: "2. Learning from a few examples"
        contents:
          - readouts/contract.ipynb
          - readouts/neighbours.ipynb
          - readouts/logistic.ipynb
          - readouts/scoring.ipynb
          - analysis/results.ipynb
      - section: "3. Networks"
        contents:
          - learn/backbones.ipynb
          - learn/encoders.ipynb
          - learn/augment.ipynb
          - learn/settings.ipynb
          - learn/loop.ipynb
      - section: "4. Learning attributes"
        contents:
          - learn/supervised.ipynb
          - learn/simclr.ipynb
          - learn/learners.ipynb
          - learn/episodic.ipynb
          - learn/finetuning.ipynb
          - learn/meta.ipynb
          - learn/methods.ipynb
      - section: "5. Measuring"
        contents:
          - analysis/representations.ipynb
          - analysis/probing.ipynb
          - analysis/auc.ipynb
          - analysis/heatmaps.ipynb
          - analysis/transfer.ipynb
          - use/splits.ipynb
      - section: "6. Our method"
        contents:
          - readouts/prior.ipynb
          - learn/pooling.ipynb
          - learn/parts.ipynb
      - section: "7. One-shot learning"
        contents:
          - data/tasks.ipynb
          - readouts/sphere.ipynb
          - readouts/transform.ipynb
          - readouts/tim.ipynb
          - readouts/kmeans.ipynb
          - readouts/rivals.ipynb
          - readouts/catalogue.ipynb
          - analysis/one_shot.ipynb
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
          - use/cli.ipynb
          - use/recipes.ipynb
          - learn/pretrained.ipynb
          - learn/parallel.ipynb
      - section: "Look up"
        contents:
          - glossary.ipynb
          - reference.ipynb
          - data/licences.ipynb
      - section: "Real data sets"
        contents:
          - data/catalogue.ipynb
          - data/images.ipynb
          - data/celeba.ipynb
          - data/zappos.ipynb
          - data/imagenet_attributes.ipynb
          - data/classes.ipynb
      - section: "Inside the tagger"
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
      - section: "Plumbing"
        contents:
          - use/workspace.ipynb
          - use/exhibits.ipynb
          - learn/timm_backbones.ipynb
          - learn/weights.ipynb
          - learn/networks.ipynb
          - learn/provenance.ipynb
          - learn/own_readout.ipynb
          - analysis/paper.ipynb
          - analysis/tables.ipynb
          - analysis/charts.ipynb
          - analysis/report.ipynb
          - core/errors.ipynb
          - core/files.ipynb
          - core/devices.ipynb
          - core/compatibility.ipynb
          - core/tables.ipynb
          - core/plots.ipynb
          - core/testing.ipynb
          - core/site.ipynb

filters: [readme-links.lua]
metadata-files: [nbdev.yml]
