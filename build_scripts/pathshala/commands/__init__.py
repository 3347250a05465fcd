"""What `pathshala` does for an author: new, record and check."""
