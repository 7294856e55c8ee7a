import ast
import subprocess
import sys
from pathlib import Path

import engine


def test_the_rules_import_only_the_standard_library():
    """So do the players and the review. Only the network of `hard` has numpy."""
    root, imported = Path(engine.__file__).parent, set()
    for path in set(root.rglob("*.py")) - set(root.glob("players/hard/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"engine"}


def test_numpy_is_not_loaded_until_hard_is_asked():
    script = "import sys, engine, engine.review.analysis; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
