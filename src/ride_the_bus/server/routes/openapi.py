"""The HTTP API, described in OpenAPI 3.1."""

from .schemas import Json, ref, schemas

_PROBLEMS = {
    400: "The body cannot be read as JSON.",
    401: "There is no token, or a malformed one.",
    403: "The token may not do this, hands are still hidden, or another site sent the request.",
    404: "There is no such game. Idle games are deleted.",
    409: "The version is not the current one.",
    413: "The body is over the limit.",
    422: "It is against the rules, or no move or game at all.",
    429: "This address has made too many games.",
    500: "The saved game is damaged, or the server has a bug.",
    503: "The database is not available. It is safe to send the request again.",
}
_PROBLEM_HEADERS = {401: "WWW-Authenticate", 429: "Retry-After"}
_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
_TOKEN: Json = {"token": []}


def describe_api(prefix: str) -> Json:
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Ride the Bus",
            "version": "1",
            "description": "Play the card game of four calls. A refused request changes nothing, "
            "and answers may gain keys.",
        },
        "servers": [{"url": prefix or "/"}],
        "paths": {
            "/api/v1/games": {"post": _create_game()},
            "/api/v1/games/{id}": {"parameters": [_ID], "get": _get_state()},
            "/api/v1/games/{id}/record": {"parameters": [_ID], "get": _get_record()},
            "/api/v1/games/{id}/moves": {"parameters": [_ID], "post": _play_move()},
            "/healthz": {"get": _check_health()},
        },
        "components": {
            "schemas": schemas(),
            "responses": {f"Problem{status}": _problem(status) for status in _PROBLEMS},
            "securitySchemes": {
                "token": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": "A new game's token, or one of its seat_tokens.",
                }
            },
        },
    }


def _create_game() -> Json:
    created = _answer("The game, at a person's turn or its end.", "CreatedGame")
    link = {"parameters": {"id": "$response.body#/id"}}
    created["headers"] = _header("Location")
    created["links"] = {
        name: {"operationId": name, **link} for name in ("getState", "getRecord", "playMove")
    }
    example = {"game": "party", "players": [{"name": "Ada"}, {"name": "Robo", "cpu": "hard"}]}
    return {
        "operationId": "createGame",
        "summary": "Deal a game",
        "requestBody": _body("NewGame", example),
        "responses": {"201": created, **_problems(400, 403, 413, 422, 429)},
    }


def _get_state() -> Json:
    state = _answer("The state, as the token's seats or else an onlooker may see it.", "State")
    return {
        "operationId": "getState",
        "summary": "Look at a game",
        "security": [{}, _TOKEN],
        "responses": {"200": state, **_problems(404)},
    }


def _get_record() -> Json:
    record = _answer("The game so far. With hidden hands it waits for the showdown.", "Record")
    return {
        "operationId": "getRecord",
        "summary": "Get a game's record",
        "responses": {"200": record, **_problems(403, 404)},
    }


def _play_move() -> Json:
    state = _answer("The state after the move, and after any computers' moves.", "State")
    return {
        "operationId": "playMove",
        "summary": "Make a move",
        "security": [_TOKEN],
        "requestBody": _body("Move", {"move": "red", "version": 0}),
        "responses": {"200": state, **_problems(400, 401, 403, 404, 409, 413, 422)},
    }


def _check_health() -> Json:
    text = {"text/plain": {"schema": {"type": "string"}}}
    return {
        "operationId": "checkHealth",
        "summary": "Ask whether games can be saved",
        "responses": {"200": {"description": "They can.", "content": text}, **_problems()},
    }


def _body(schema: str, example: Json) -> Json:
    content = {"application/json": {"schema": ref(schema), "example": example}}
    return {"required": True, "content": content}


def _answer(description: str, schema: str, media_type: str = "application/json") -> Json:
    return {"description": description, "content": {media_type: {"schema": ref(schema)}}}


def _problems(*statuses: int) -> Json:
    """Any request can meet a server or a database that fails."""
    return {
        str(status): {"$ref": f"#/components/responses/Problem{status}"}
        for status in (*statuses, 500, 503)
    }


def _problem(status: int) -> Json:
    problem = _answer(_PROBLEMS[status], "Problem", "application/problem+json")
    header = _PROBLEM_HEADERS.get(status)
    return problem | {"headers": _header(header)} if header else problem


def _header(name: str) -> Json:
    return {name: {"required": True, "schema": {"type": "string"}}}
