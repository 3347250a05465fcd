"""What every layer needs: problems, the cache, progress, and the bundle."""
