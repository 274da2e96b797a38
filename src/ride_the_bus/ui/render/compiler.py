"""Templates compiled to plain Python, which draws a screen in half the time.

Jinja sends each call, attribute and macro through layers that allow for a sandbox, for dots that
read a dictionary and for escaping that is switched off. These templates need none of that, so here
a dot and a call mean what they do in Python, and a macro is a function.

Jinja does not document the class extended here, so pyproject.toml caps its version.
"""

# ruff: noqa: N802
from keyword import iskeyword
from typing import Any

from jinja2 import nodes, runtime
from jinja2.compiler import CodeGenerator, Frame, MacroRef, find_undeclared
from markupsafe import Markup, escape

# A parameter keeps its name, so it must not hide one that the compiled code uses.
_TAKEN = {*runtime.exported, "context", "environment", "resolve", "undefined", "concat", "as_html"}


def as_html(value: object) -> str:
    """As `escape`, but most values have nothing to escape and need not become Markup."""
    if type(value) is str:
        is_unsafe = "<" in value or ">" in value or "&" in value or '"' in value or "'" in value
        return escape(value) if is_unsafe else value
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


def _is_plain_text(node: nodes.Expr | None) -> bool:
    """Whether it only chooses among constants that need no escaping, as for a class name."""
    if isinstance(node, nodes.CondExpr):
        return _is_plain_text(node.expr1) and (not node.expr2 or _is_plain_text(node.expr2))
    return isinstance(node, nodes.Const) and node.value == escape(node.value)


class PlainPython(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        self.writeline(f"from {__name__} import as_html")
        super().visit_Template(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        arguments = [
            *(("", argument) for argument in node.args),
            ("*", node.dyn_args),
            *((f"{keyword.key}=", keyword.value) for keyword in node.kwargs),
            ("**", node.dyn_kwargs),
        ]
        self.visit(node.node, frame)
        self.write("(")
        for lead, argument in arguments:
            if argument:
                self.write(lead)
                self.visit(argument, frame)
                self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """With no `else` it gives the empty string, as Jinja's stand-in for that is slow."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("(" if _is_plain_text(node) else "as_html(")

    def macro_body(
        self, node: nodes.Macro | nodes.CallBlock, frame: Frame
    ) -> tuple[Frame, MacroRef]:
        frame = frame.inner()
        frame.symbols.analyze_node(node)
        frame.require_output_check = False
        names = [argument.name for argument in node.args]
        if taken := [name for name in names if name in _TAKEN or iskeyword(name)]:
            self.fail(f"A macro's parameter cannot be called {taken[0]}.", node.lineno)
        required = len(names) - len(node.defaults)
        parameters = [*names[:required], *(f"{name}=missing" for name in names[required:])]
        for name, parameter in ("caller", "caller=None"), ("kwargs", "**kwargs"):
            if find_undeclared(node.body, [name]):
                frame.symbols.declare_parameter(name)
                names.append(name)
                parameters.append(parameter)

        self.writeline(f"def macro({', '.join(parameters)}):", node)
        self.indent()
        self.buffer(frame)
        self.enter_frame(frame)
        for name in names:
            self.writeline(f"{frame.symbols.ref(name)} = {name}")
        for name, default in zip(names[required:], node.defaults, strict=False):
            self.writeline(f"if {name} is missing: {frame.symbols.ref(name)} = ")
            self.visit(default, frame)
        self.blockvisit(node.body, frame)
        self.writeline(f"return str.__new__(Markup, concat({frame.buffer}))")
        self.leave_frame(frame, with_python_scope=True)
        self.outdent()
        return frame, MacroRef(node)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        self.write("macro")
