"""The benchmarks. Each part has `figures()`, and `__main__` prints them."""
