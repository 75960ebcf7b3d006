"""The one trainer of the classifiers that ship in `language`, with its phrases. It is not installed."""
