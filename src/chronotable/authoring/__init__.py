"""Takes authors' packs, from a folder or an upload, to their game's tools."""
