"""From blocks and their results to what a page holds."""
