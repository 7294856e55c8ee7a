"""Programs for those who work on the project: benchmarks, training and the long checks."""
