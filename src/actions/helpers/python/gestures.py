def scroll_page(page, to):
    page.evaluate("{{scrollLargest}}", to)


def scroll_until(box, item):
    """Scrolls a box that renders only some of its items, until the item is there."""
    wanted = item.filter(visible=True).first
    idle = turn = 0
    while not wanted.is_visible():
        assert idle <= 10 and turn <= 5000, "Scrolled to the end without the item."
        idle = 0 if box.evaluate("{{scrollOnce}}", turn == 0) else idle + 1
        if idle and turn:
            with contextlib.suppress(PlaywrightError):
                wanted.wait_for(timeout=200)
        turn += 1
    wanted.scroll_into_view_if_needed()


def click_until(control, goal):
    """Clicks a control such as "next month" until the goal is visible."""
    wanted = goal.filter(visible=True).first
    control.or_(wanted).first.wait_for()
    for _ in range(600):
        if wanted.is_visible():
            return
        shown = control.evaluate("() => document.body.innerText")
        control.click()
        deadline = time.monotonic() + POLL_TIMEOUT / 1000
        with contextlib.suppress(PlaywrightError):
            while not control.evaluate_all("{{differsFrom}}", shown):
                if wanted.is_visible():
                    return
                assert time.monotonic() < deadline, "The click changed nothing."
    raise AssertionError("The goal did not appear in 600 clicks.")


def closing(tab, gesture):
    """Does a gesture that closes its own tab, which Playwright may report as an error."""
    was_open = not tab.is_closed()
    try:
        gesture()
    except PlaywrightError as error:
        log = str(error).partition("Call log:")[2]
        had_begun = not log or re.search(r"- (performing \w+ action|elementHandle\.)", log)
        if not (was_open and had_begun and tab.is_closed()):
            raise
        # This fails if the whole browser has gone.
        tab.context.cookies()


def slide(slider, value):
    """Moves a slider with the arrow keys."""

    def read():
        return float(slider.evaluate("{{sliderValue}}"))

    now = read()
    direction = 1 if value > now else -1
    for key in ("ArrowRight", "ArrowUp") if direction > 0 else ("ArrowLeft", "ArrowDown"):
        while (value - now) * direction > 0:
            before = now
            slider.press(key)
            now = next((seen for _ in range(20) if (seen := read()) != before), before)
            if (now - before) * direction <= 0:
                break
    assert now == value, f"The slider stops at {now}, not at {value}."


def screen_of(page):
    png = page.screenshot(scale="css", animations="disabled")
    return Image.open(io.BytesIO(png)).convert("RGBA")


def pixels_differ(a, i, b, j):
    """By more than smoothing explains. A transparent pixel matches any."""
    return a[i + 3] >= 128 and (
        abs(a[i] - b[j]) > 32 or abs(a[i + 1] - b[j + 1]) > 32 or abs(a[i + 2] - b[j + 2]) > 32
    )


def pixels_changed(page, file):
    image, screen = Image.open(file).convert("RGBA"), screen_of(page)
    assert image.size == screen.size, f"The image is {image.size}, the page {screen.size}."
    a, b = image.tobytes(), screen.tobytes()
    return 0 if a == b else sum(pixels_differ(a, i, b, i) for i in range(0, len(a), 4))


def find_image(image, screen):
    """The middles of the first two places that show the image. Edges are compared first."""
    a, b, (width, height) = image.tobytes(), screen.tobytes(), image.size
    assert max(a[3::4]) >= 128, "The image is wholly transparent."
    edges = [i for i in range(4, len(a), 4) if pixels_differ(a, i, a, i - 4)]
    order = [*(i - back for i in edges for back in (0, 4)), *range(0, len(a), 4)]
    pairs = [(i, i // 4 // width * screen.width * 4 + i % (width * 4)) for i in order]
    tolerance, spots = len(edges) // 100, []
    for top in range(screen.height - height + 1):
        for left in range(screen.width - width + 1):
            corner, misses = (top * screen.width + left) * 4, 0
            for i, offset in pairs:
                misses += pixels_differ(a, i, b, corner + offset)
                if misses > tolerance:
                    break
            else:
                x, y = left + width / 2, top + height / 2
                if all(abs(u - x) > width / 2 or abs(v - y) > height / 2 for u, v in spots):
                    spots.append((x, y))
                if len(spots) == 2:
                    return spots
    return spots


def wait_for_image(page, file, timeout=5000):
    image = Image.open(file).convert("RGBA")
    deadline = time.monotonic() + timeout / 1000
    while not (spots := find_image(image, screen_of(page))):
        assert time.monotonic() < deadline, f"The image is not on the page: {file}"
    return spots


def click_image(page, file, timeout=5000):
    spots = wait_for_image(page, file, timeout)
    assert len(spots) == 1, f"The image is on the page more than once: {file}"
    page.mouse.click(*spots[0])
