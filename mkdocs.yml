site_name: পাঠশালা
site_description: বাংলায় machine learning শিখুন। প্রতিটি পাঠের Python চলে আপনার browser-এই।
docs_dir: site
site_dir: dist

theme:
  # pathshala-bengali adds the fonts and a light and a dark palette that follow the system.
  name: material
  language: bn
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.footer
    - navigation.instant
    - navigation.instant.progress

plugins:
  - pathshala-bengali
  - pathshala:
      packages: [pandas, seaborn==0.13.2, openpyxl==3.1.5, et-xmlfile==2.0.0]

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc:
      permalink: true
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - শুরুর কথা: index.md
  - probability.md
  - likelihood.md
  - gaussian.md
  - bootstrap.md
  - density.md
  - mixtures.md
  - own-data.md
  - scratch.md
  - progress.md
  - glossary.md
  - help.md
  - authors.md
