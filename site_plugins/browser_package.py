"""The `jteam` package as the browser gets it: in parts, and without what only people read."""

import ast
import re

from site_plugins.project import PACKAGE

_ONLY_FOR = {
    "play": ("widgets/play/", "saves/fight.py"),
    "explorer": ("widgets/explorer/", "charts.py", "janus/duel_course.py"),
}
_BUILD_ONLY = ("widgets/tables.py", "widgets/explorer/fixed.py")


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        return (
            node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)
        )

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        unused = ast.unparse(node.targets[0]) in ("TYPE_CHECKING", "__all__")
        return None if unused else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=0)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Write an f-string as `str.format`: how `ast.unparse` quotes one varies by version."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                spec = ":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                template += "{" + conversion + spec + "}"
                values.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.Pass()]
        return node


def stripped(source: str) -> str:
    text = ast.unparse(_Stripper().visit(ast.parse(source)))
    text = re.sub(r"(?m)^(?: {4})+", lambda indent: " " * (len(indent[0]) // 4), text)
    return re.sub(r"\n+", "\n", text) + "\n"


def parts() -> dict[str, dict[str, str]]:
    """Source by path, for "core" and for each part that only some pages load."""
    found: dict[str, dict[str, str]] = {}
    for file in sorted(PACKAGE.rglob("*.py")):
        path = file.relative_to(PACKAGE).as_posix()
        if path not in _BUILD_ONLY:
            part = next((part for part in _ONLY_FOR if path.startswith(_ONLY_FOR[part])), "core")
            found.setdefault(part, {})[f"jteam/{path}"] = stripped(file.read_text(encoding="utf-8"))
    return found
