"""The server's routes in OpenAPI, made from the routes themselves and the models that they read."""

import ast
import inspect

from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from chronotable.packs.model import Model
from chronotable.server.app import ROUTERS


def openapi():
    routes = [route for router in ROUTERS for route in router.routes if "/api/" in route.path]
    described = get_openapi(title="Chronotable", version="0", routes=routes)
    bodies = {
        route.path_format: body_of(route.endpoint) for route in routes if "POST" in route.methods
    }
    models = [(model, "validation") for model in filter(None, bodies.values())]
    references, shared = models_json_schema(models, ref_template="#/components/schemas/{model}")
    described["components"]["schemas"] |= shared["$defs"]
    for path, model in bodies.items():
        if model:
            content = {"application/json": {"schema": references[model, "validation"]}}
            described["paths"][path]["post"]["requestBody"] = {"required": True, "content": content}
    return described


def body_of(function):
    """A route reads its own body, within its limits, so FastAPI does not know the model."""
    for node in ast.walk(ast.parse(inspect.getsource(function))):
        match node:
            case ast.Name(name):
                found = function.__globals__.get(name)
            case ast.Attribute(ast.Name("messages"), name):
                found = getattr(function.__globals__["messages"], name)
            case _:
                continue
        if inspect.isclass(found) and issubclass(found, Model):
            return found
        is_helper = inspect.iscoroutinefunction(found) and found.__module__ == function.__module__
        if is_helper and found is not function and (model := body_of(found)):
            return model
    return None
