"""Runs each line of a text by itself, and prints its value or the exception that it raises."""

import ast


def tell(text):
    names = {}
    for statement in ast.parse(text).body:
        source = ast.unparse(statement)
        if not isinstance(statement, ast.Expr):
            exec(source, names)
            continue
        try:
            answer = repr(eval(source, names))
        except OverflowError:
            answer = "OverflowError"  # Its words name one of C's types.
        except Exception as error:
            answer = f"{type(error).__name__}: {error}"
        print(f"{source}\n    {answer}")
