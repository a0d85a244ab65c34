POLL_TIMEOUT = "{{timeout}}"


MISSING = object()


def in_project(file):
    """A path from the project's root, wherever the tests were started."""
    return (Path(__file__).parent / "{{root}}" / file).resolve()


def env(name):
    """A secret, from the environment or else from .env."""
    value = os.environ.get(name) or read_dot_env().get(name)
    if not value:
        raise RuntimeError(f"{name} is not set. Set it in the environment or in .env.")
    return value


def decode(data):
    """A file's text, whichever way it was saved."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_dot_env():
    file = in_project(".env")
    text = re.sub(r"\r\n?", "\n", decode(file.read_bytes())) if file.is_file() else ""
    start = r"^\s*(?:export\s+)?([\w.-]+)\s*[=:][ \t]*"
    rest = r"""(?:(['"`])((?:\\\2|(?!\2)[\s\S])*)\2[ \t]*(?=#|$)|([^#\n]*))"""
    values = {}
    for name, quote, quoted, bare in re.findall(start + rest, text, re.MULTILINE):
        value = quoted if quote else re.sub(r"""^(['"`])(.*)\1$""", r"\2", bare.strip())
        expanded = value.replace(r"\n", "\n").replace(r"\r", "\r")
        values[name] = expanded if quote == '"' else value
    return values


def unique():
    """Ten letters and digits that differ on each call."""
    return "u" + uuid.uuid4().hex[:9]


def eventually(page, condition):
    """Waits for the condition. A value that cannot be compared yet does not meet it."""
    deadline = time.monotonic() + POLL_TIMEOUT / 1000
    while True:
        with contextlib.suppress(TypeError):
            if condition():
                return True
        if time.monotonic() > deadline:
            return False
        page.wait_for_timeout(50)


class Dialogs:
    def __init__(self, expected):
        self.expected, self.messages, self.current = expected, [], 0

    def message(self):
        index = min(self.current, self.expected - 1)
        return self.messages[index] if index < len(self.messages) else MISSING

    def answered(self):
        has_come = self.current < len(self.messages)
        self.current += has_come
        return has_come


def answer_dialogs(page, *answers):
    """Answers the next native dialogs in turn."""
    dialogs = Dialogs(len(answers))

    def answer(dialog):
        reply = answers[len(dialogs.messages)]
        dialogs.messages.append(dialog.message)
        if len(dialogs.messages) == len(answers):
            page.remove_listener("dialog", answer)
        if reply["accept"]:
            dialog.accept(reply.get("text", dialog.default_value))
        else:
            dialog.dismiss()

    page.on("dialog", answer)
    return dialogs


def content_of(download):
    """A CSV comes twice, the second time with its cells apart."""
    text = decode(Path(download.path()).read_bytes())
    is_csv = download.suggested_filename.lower().endswith(".csv")
    if not is_csv or re.match(r"[^,\n]*[;\t]", text):
        return text
    return "\n".join([text, *map("\t".join, csv.reader(text.splitlines()))])


def restore_state(page, state):
    page.context.add_cookies(state["cookies"])
    for each in state["origins"]:
        blank = each["origin"] + "/restoring-storage"
        page.route(blank, lambda route: route.fulfill(content_type="text/html"), times=1)
        page.goto(blank)
        page.evaluate("{{replaceStorage}}", each["localStorage"])


def sign_in(page, name, steps, proof):
    """Reuses the stored state if the proof passes with it, else signs in again."""
    folder = in_project(".gen-e2e/sign-in")
    file = folder / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.json"
    if file.exists():
        url, before = page.url, page.context.storage_state()
        stored = {"origins": []}
        with contextlib.suppress(AssertionError, PlaywrightError, KeyError, ValueError):
            stored = json.loads(file.read_text(encoding="utf-8"))
            restore_state(page, stored)
            try:
                page.goto(re.sub(r"^\w+://[^/]+", "", stored["url"]))
            except PlaywrightError as error:
                if "invalid URL" not in error.message:
                    raise
                page.goto(stored["url"])
            proof()
            return
        page.context.clear_cookies()
        emptied = [{**each, "localStorage": []} for each in stored.get("origins", [])]
        restore_state(page, {**before, "origins": emptied + before["origins"]})
        page.goto(url)
    steps()
    proof()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / ".gitignore").write_text("*\n")
    draft = folder / uuid.uuid4().hex
    draft.touch(mode=0o600)
    draft.write_text(json.dumps({"version": 1, "url": page.url, **page.context.storage_state()}))
    draft.replace(file)
