import gc


def pytest_collection_finish():
    """Most collections would only walk the same modules and tests again."""
    gc.freeze()
    gc.set_threshold(20_000)
