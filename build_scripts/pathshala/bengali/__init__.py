"""The `pathshala-bengali` MkDocs plugin: Material for MkDocs, made right for Bengali readers."""
