project:
  output-dir: _docs

website:
  title: "fsal"
  site-url: ""
  description: "Teach a model a new visual concept from a few examples, and measure when that works"
  repo-branch: main
  repo-url: ""
