"""Reads a paper character off a page as the others see it, and starts the games that show one."""

HANDS_UP = "left_arm.y < head.y && right_arm.y < head.y"
HANDS_DOWN = "left_arm.y > 500 && right_arm.y > 500"

# The middle of each hand, shoe and head that is drawn, on the stage of 1000 by 1000.
_DRAWN = """character => Object.fromEntries([...character.querySelectorAll("[data-part]")].flatMap(part => {
    const tip = part.querySelector(".paper-head, .paper-limb + path");
    if (!tip) return [];
    const box = tip.getBoundingClientRect();
    const middle = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
    const { x, y } = middle.matrixTransform(character.getScreenCTM().inverse());
    return [[part.dataset.part.replace("trunk", "head"), { x, y, faded: part.matches(".faded") }]];
}))"""


def pose_of(page, name):
    return page.get_by_role("img", name=f"{name}’s pose")


def wait_for_pose(page, name, condition):
    """Waits until a JavaScript condition on `head`, `left_arm`, `right_leg` and so on holds."""
    page.wait_for_function(
        f"""label => {{
            const character = document.querySelector(`svg[aria-label="${{label}}"]`);
            if (!character) return false;
            const {{ head, left_arm, right_arm, left_leg, right_leg }} = ({_DRAWN})(character);
            return head && left_arm && right_arm && ({condition});
        }}""",
        arg=f"{name}’s pose",
        timeout=90_000,
    )


def choose_way(page, label):
    page.locator(".way-choice").get_by_text(label, exact=True).click()


def in_phase(seat, *phases):
    return seat.until(lambda view: view["game"] and view["game"]["phase"] in phases)["game"]


def handle(page, name):
    return page.get_by_role("button", name=name, exact=True)


def middle_of(page, name):
    handle(page, name).hover()  # It waits for the screen to come to rest.
    box = handle(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def raise_both_hands(page):
    """With two fingers at once."""
    hands = [middle_of(page, name) for name in ("Left hand", "Right hand")]
    rise = 1.3 * (hands[0][1] - middle_of(page, "Head")[1])
    screen = page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        fingers = [{"id": finger, "x": x, "y": y - rise * share} for finger, (x, y) in enumerate(hands)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
