site_name: My course
docs_dir: site
site_dir: dist

theme:
  name: material
  language: en
  # Material would otherwise fetch fonts from another host.
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
  features:
    - navigation.footer

plugins:
  - search
  - pathshala:
      # Beyond NumPy, SciPy, matplotlib and scikit-learn: [pandas, seaborn==0.13.2], say.
      packages: []

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
