"""Reads authors' files into validated models, with errors that name the file and line."""
