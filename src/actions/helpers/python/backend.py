def in_json(text):
    return json.dumps(text)[1:-1]


def field_of(response, field_path=""):
    """A field of the JSON body, by a path such as items[0].name."""
    keys = re.findall(r"""[^.\[\]'"]+""", re.sub(r"^\$(?=[.\[]|$)", "", field_path))
    try:
        value = json.loads(response.text())
    except ValueError:
        assert not keys, f"The response (status {response.status}) is not JSON."
        return response.text()
    for key in keys:
        if isinstance(value, list):
            value = {**{str(i): item for i, item in enumerate(value)}, "length": len(value)}
        value = value.get(key, MISSING) if isinstance(value, dict) else MISSING
    return value


def as_text(value):
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    compact = {"separators": (",", ":"), "ensure_ascii": False}
    return value if isinstance(value, str) else json.dumps(value, **compact)


def field_text(response, field_path):
    value = field_of(response, field_path)
    assert value is not MISSING, f'The response has no "{field_path}".'
    return as_text(value)


def field_size(response, field_path=""):
    value = field_of(response, field_path)
    assert value is not MISSING, f'The response has no "{field_path}".'
    return 0 if value is None else len(value)


def header_of(response, name):
    return response.headers.get(name.lower(), MISSING)


def holds(actual, expected):
    """Whether the JSON has at least the expected fields."""
    assert actual is not MISSING, "The response has no such field."
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(
            key in actual and holds(actual[key], value) for key, value in expected.items()
        )
    if isinstance(expected, list):
        is_as_long = isinstance(actual, list) and len(actual) == len(expected)
        return is_as_long and all(map(holds, actual, expected))
    return actual == expected and isinstance(actual, bool) == isinstance(expected, bool)


def stub(page, url, status, method=None, body=""):
    """Answers the page's requests in the server's place."""

    def is_wanted(address):
        asked, wanted = urlsplit(address), urlsplit(urljoin(address, url))
        return wanted[:3] == asked[:3] and wanted.query in ("", asked.query)

    def answer(route):
        if method and route.request.method != method.upper():
            route.fallback()
            return
        kind = "application/json" if re.match(r"\s*[\[{]", body) else "text/plain; charset=utf-8"
        route.fulfill(status=status, content_type=kind, body=body)

    page.context.route(url if "*" in url else is_wanted, answer)


def cell_of(rows, column=None):
    """A value of the only row. Without a column, its only value."""
    assert len(rows) == 1, f"Expected one row, but the query returned {len(rows)}."
    names = [name for name in rows[0] if column is None or name.lower() == column.lower()]
    assert len(names) == 1 or column in names, f"Name one of the columns: {list(rows[0])}"
    value = rows[0][column if column in names else names[0]]
    return "NULL" if value is None else as_text(value)


def table_of(rows, columns):
    return [[cell_of([row], column) for column in columns] for row in rows]


def query_sqlite(location, sql, values=()):
    file = in_project(re.sub(r"^(sqlite3?|file):(//)?", "", location))
    if not file.exists():
        raise RuntimeError("The SQLite database that the connection names does not exist.")
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(sql, values)]


def query_postgres(url, sql, values=()):
    """Values come back as PostgreSQL writes them."""
    with psycopg.connect(url, autocommit=True, connect_timeout=10) as database:
        cursor = psycopg.RawCursor(database).execute(sql, values)

        def read(row, index, column):
            raw = cursor.pgresult.get_value(row, index)
            if raw is None:
                return None
            return raw == b"t" if column.type_display == "bool" else raw.decode()

        columns = list(enumerate(cursor.description or []))
        rows = range(cursor.pgresult.ntuples)
        return [{each.name: read(row, i, each) for i, each in columns} for row in rows]
