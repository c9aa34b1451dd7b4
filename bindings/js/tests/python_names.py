"""Lists the Python package's public names from its source, so that it need not be built."""
import ast
import sys
from pathlib import Path

files = sorted(Path(sys.argv[1]).glob("*.py*"))
statements = [node for file in files if file.is_file() for node in ast.parse(file.read_text()).body]
classes = {node.name: node for node in statements if isinstance(node, ast.ClassDef)}
[exported] = [ast.literal_eval(node.value) for node in statements
              if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"]


def members(name):
    """A class's methods, fields and attributes of self, with those that it inherits."""
    if name not in classes:
        return
    for base in classes[name].bases:
        yield from members(ast.unparse(base).split(".")[-1])
    for node in classes[name].body:
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign):
            yield node.target.id
    for node in ast.walk(classes[name]):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


for name in exported:
    own = sorted({member for member in members(name) if not member.startswith("_")})
    print(name, *(f"{name}.{member}" for member in own), sep="\n")
