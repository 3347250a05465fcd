site_name: আমার কোর্স
docs_dir: site
site_dir: dist

theme:
  name: material
  language: bn
  features:
    - navigation.footer
    - navigation.instant

plugins:
  - pathshala-bengali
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
