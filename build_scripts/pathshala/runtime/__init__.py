"""From wheels to the packs that a site serves: wheels -> packages -> drafts -> layout -> library."""
