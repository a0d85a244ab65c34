OPEN_REQUESTS = weakref.WeakKeyDictionary()


def watch_requests(page):
    requests, ignored = OPEN_REQUESTS.setdefault(page, ({}, set()))

    def asked(request):
        matters = request.resource_type in ("script", "stylesheet", "xhr", "fetch")
        if request.is_navigation_request() or (matters and address_of(request) not in ignored):
            requests[request] = math.inf

    def answered(response):
        request = response.request
        navigates = request.is_navigation_request()
        if navigates and not request.frame.parent_frame and response.status != 204:
            requests.clear()
        if navigates or request in requests:
            requests[request] = time.monotonic() + 1

    page.on("request", asked)
    page.on("response", answered)
    page.on("requestfinished", lambda request: requests.pop(request, None))
    page.on("requestfailed", lambda request: requests.pop(request, None))


def address_of(request):
    return request.url.split("?")[0], request.post_data_buffer


@pytest.fixture(autouse=True)
def watch(context):
    """Follows requests and short timers, from before the first navigation."""
    for page in context.pages:
        watch_requests(page)
    context.on("page", watch_requests)
    script = "{{watchTimers}}"
    context.add_init_script(f"({script})()")


def activity_of(frame):
    try:
        return frame.evaluate("{{activity}}")
    except PlaywrightError:
        return "working"


def settled(page, healthy=False):
    """Waits at most five seconds for the page's work to end."""
    requests, ignored = OPEN_REQUESTS.get(page, ({}, set()))

    def is_loading():
        return any(until > time.monotonic() for until in requests.values())

    last_work = time.monotonic()
    deadline = last_work + 5
    while time.monotonic() < min(deadline, last_work + 0.5) and not page.is_closed():
        if is_loading():
            page.wait_for_timeout(10)
            states = ["working"]
        else:
            states = [activity_of(frame) for frame in page.frames if frame.url]
        if "working" in states or is_loading():
            last_work = time.monotonic()
        elif "changing" not in states:
            break
    if time.monotonic() >= deadline:
        ignored.update(address_of(each) for each, until in requests.items() if until == math.inf)
    requests.clear()
    if healthy:
        status = page.evaluate("performance.getEntriesByType('navigation')[0]?.responseStatus") or 0
        assert status not in (404, 410) and status < 500, f"The page answered with HTTP {status}"
        assert not page.url.startswith("chrome-error:"), "The page did not load"
        has_text = page.evaluate("!!document.body?.innerText.trim()")
        assert has_text or page.locator("body :visible:not(div)").count(), "The page is blank"
