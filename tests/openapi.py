"""Checks requests against Discord's API description, when DISCORD_OPENAPI names that file."""

import functools
import json
import os
import re
from pathlib import Path

import jsonschema


@functools.cache
def validators():
    description = json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text("utf-8"))
    parts = description["components"]
    # discord.py sends some ids as numbers, and the docs allow less content than the description does.
    parts["schemas"]["SnowflakeType"]["type"] = ["integer", "string"]
    parts["schemas"]["MessageCreateRequest"]["properties"]["content"]["maxLength"] = 2000
    return {
        (method.upper(), path): jsonschema.Draft202012Validator(content["schema"] | {"components": parts})
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
        if "requestBody" in operation
        and (content := operation["requestBody"]["content"].get("application/json"))
    }


@functools.lru_cache(maxsize=256)
def _faults(route, body):
    error = jsonschema.exceptions.best_match(validators()[route].iter_errors(json.loads(body)))
    return [f"{route}: {error.json_path}: {error.message[:300]}"] if error else []


def faults(request):
    if request.json is None or not os.environ.get("DISCORD_OPENAPI"):
        return []
    routes = [
        (method, path)
        for method, path in validators()
        if method == request.method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.path)
    ]
    if not routes:
        return [f"{request.method} {request.path} is not in Discord's API"]
    return _faults(min(routes, key=lambda route: route[1].count("{")), json.dumps(request.json))
